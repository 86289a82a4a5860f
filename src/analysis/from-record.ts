import { klona } from 'klona/json';
import { hasTrait, moveWith, silentEffects, whyRefused, type Chance } from '../games/core';
import type { Playthrough } from '../records';
import { playMove, type Answer, type Study } from './line';
import { checkSetup, setupOf } from './setup';

/** Table talk, and the ends of requests that came to nothing. */
const LEFT_OUT = ['aside', 'declines', 'withdraws'] as const;

/** Every card and die that came up in the move numbered `at`, in order. */
function revealedBy({ game, states, journal, outcomes }: Playthrough, at: number): Answer[] {
  const revealed: Answer[] = [];
  const listed = outcomes.filter((entry) => entry.at === at).map(({ outcome }) => outcome);
  const chance: Chance = {
    shuffle: <T>() => [...(listed.shift() as T[])],
    pick<T>() {
      revealed.push(listed[0] as Answer);
      return listed.shift() as T;
    },
  };
  const G = klona(states[at]);
  game.rules.apply(G, journal[at].seat, journal[at].move, {
    ...silentEffects(chance),
    peek(deck, count) {
      for (let index = 0; index < count; index++) {
        const place = game.analysis.hiddenCard(G, deck, index);
        if (place) revealed.push(place.card);
      }
    },
  });
  return revealed;
}

function awaitsConsent({ game: { rules }, states }: Playthrough, at: number): boolean {
  const decline = moveWith(rules, 'declines');
  const G = states[at];
  return !!decline && rules.waitingFor(G).some((seat) => !whyRefused(rules, G, seat, decline));
}

/**
 * The position after `at` moves, with open hands and nothing of the decks' order. If no setup can
 * stand for it, it is the last one that can, with the moves since.
 */
export function lineAt(playthrough: Playthrough, at: number): Study {
  const { game, states, journal } = playthrough;
  const from = states.findLastIndex((G, index) => index <= at && setupOf(game, G) !== null);
  const setup = setupOf(game, states[from])!;
  let { line } = checkSetup(setup);
  // A line assumes consent, so a move that asked for it is made when it is accepted.
  let due = journal[from];
  for (let index = from; line && index < at; index++) {
    const { move } = journal[index];
    if (LEFT_OUT.some((trait) => hasTrait(game.rules, move, trait))) continue;
    if (!hasTrait(game.rules, move, 'accepts')) due = journal[index];
    if (awaitsConsent(playthrough, index + 1)) continue;
    const revealed = revealedBy(playthrough, index);
    const result = playMove(line, due, () => revealed.shift());
    // The decks of a made-up record may differ from those that are filled in.
    if (!('line' in result)) break;
    line = result.line;
  }
  return { setup, steps: line?.steps ?? [] };
}
