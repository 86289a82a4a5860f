import { klona } from 'klona';
import {
  BASE_NUMBERS,
  cubesIn,
  type Card,
  type City,
  type Color,
  type Fact,
  type Player,
  type View,
} from '../../rules';
import { setCubes } from '../../rules/changes';

/** Takes the newest card out of a hand, whether or not this viewer can see it. */
function takeBack(player: Player, card: Card | undefined): void {
  if (card && player.hand.includes(card)) player.hand = player.hand.filter((held) => held !== card);
  else if (player.unseen > 0) player.unseen -= 1;
  else player.hand.pop();
}

function unwind(view: View, fact: Fact): void {
  const addCubes = (city: City, color: Color, count: number) =>
    setCubes(view, city, color, cubesIn(view, city, color) + count);
  const actor = () => view.players['seat' in fact ? fact.seat : view.current];

  switch (fact.type) {
    case 'moved':
      view.players[fact.pawn].city = fact.from;
      if (fact.card) actor().hand.push(fact.card);
      return;
    case 'built':
      view.stations = view.stations.filter((city) => city !== fact.city);
      if (fact.from) view.stations.push(fact.from);
      if (fact.card) actor().hand.push(fact.card);
      return;
    case 'treated':
    case 'swept':
      return addCubes(fact.city, fact.color, fact.count);
    case 'cubes':
      return addCubes(fact.city, fact.color, -fact.count);
    case 'shared':
      takeBack(view.players[fact.other], fact.card);
      actor().hand.push(fact.card);
      return;
    case 'cured':
      delete view.cures[fact.color];
      actor().hand.push(...fact.cards);
      return;
    case 'eradicated':
      view.cures[fact.color] = 'cured';
      return;
    case 'retrieved':
      actor().stored = null;
      return;
    case 'event':
      if (fact.stored) actor().stored = fact.card;
      else actor().hand.push(fact.card);
      if (fact.card === 'one-quiet-night') view.quietNight = false;
      return;
    case 'discarded':
      actor().hand.push(fact.card);
      return;
    case 'drew':
      for (let index = 0; index < fact.count; index++) takeBack(actor(), fact.cards[index]);
      view.epidemicsPending -= fact.epidemics;
      view.playerPiles.unshift({ size: fact.count + fact.epidemics, epidemics: fact.epidemics });
      return;
    case 'epidemic':
      view.epidemics = fact.number - 1;
      view.epidemicsPending += 1;
      return;
    case 'outbreak':
      view.outbreaks = fact.number - 1;
      return;
    case 'infectionSkipped':
      view.quietNight = true;
      return;
    case 'turn':
      view.current = (fact.seat + view.players.length - 1) % view.players.length;
      view.turn = fact.number - 1;
      view.actionsLeft = 0;
      return;
    case 'ended':
      view.result = null;
  }
}

function costsAction(fact: Fact, before: Fact | undefined): boolean {
  if (fact.type === 'moved') return fact.by !== 'airlift';
  if (fact.type === 'built')
    return !(before?.type === 'event' && before.card === 'government-grant');
  return ['treated', 'shared', 'cured', 'retrieved'].includes(fact.type);
}

/** Whose turn it is after `shown`, and how much is left. */
function turnAfter(shown: Fact[]): Partial<View> {
  const index = shown.findLastIndex(({ type }) => type === 'turn');
  const [start, ...since] = shown.slice(index);
  // A game that opens with no deal may do so in the middle of a turn.
  if (index === 0 || start?.type !== 'turn') return {};
  const spent = since.filter((fact, index) => costsAction(fact, since[index - 1])).length;
  const drawn = since.some(({ type }) => type === 'drew');
  return {
    current: start.seat,
    turn: start.number,
    actionsLeft: drawn ? 0 : BASE_NUMBERS.actions - spent,
  };
}

/**
 * The position to draw while `pending` has yet to be played back: the newest view, with those
 * facts undone. It is for the eye alone, since the discard piles and the step stay the newest.
 */
export function rewind(view: View, shown: Fact[], pending: Fact[]): View {
  if (pending.length === 0) return view;
  const earlier = klona(view);
  for (const fact of pending.toReversed()) unwind(earlier, fact);
  return { ...earlier, ...turnAfter(shown) };
}
