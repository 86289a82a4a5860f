import type { Snapshot } from '../../../../ui/playback/scene';
import { hasTrait, type JournalEntry } from '../../../core';
import { pandemicRules } from '../../game';
import {
  applyChange,
  isAction,
  unseenCards,
  type Fact,
  type Pandemic,
  type View,
} from '../../rules';

/** With hidden hands a draw names no cards, but the viewer finds their own in the later view. */
function withOwnCards(fact: Fact, scene: View, { view, viewer }: Snapshot<Pandemic>): Fact {
  if (fact.type !== 'drew' || fact.seat !== viewer || scene.rules.openHands) return fact;
  const unseen = unseenCards(scene);
  const gained = view.players[viewer].hand.filter((card) => unseen.includes(card));
  return { ...fact, cards: gained.slice(0, fact.count) };
}

/** Plays a move forward on the position that the board draws. */
export function applyMove(
  scene: View,
  { move, facts }: JournalEntry<Pandemic>,
  later: Snapshot<Pandemic>,
): void {
  // No fact says that an action is spent. A move that needs consent spends it once accepted.
  const asked = facts.find((fact) => fact.type === 'asked');
  const made = hasTrait(pandemicRules, move, 'accepts') ? scene.request!.move : move;
  if (asked) scene.request = { seat: asked.seat, owner: asked.other, move };
  else if (isAction(made)) scene.actionsLeft -= 1;

  for (const fact of facts) applyChange(scene, withOwnCards(fact, scene, later));
}
