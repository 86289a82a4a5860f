// With a challenge, a turn can go in too many ways to weigh them all. So the rules play it out often.
import { klona } from 'klona/json';
import { Random } from '../../../../../bots/search/random';
import { seededChance } from '../../../../../bots/search/seeded-chance';
import { silentEffects, type Chance } from '../../../core';
import {
  apply,
  imagine,
  type City,
  type Fact,
  type Move,
  type State,
  type View,
} from '../../rules';

/** The standard error of a share is then at most one point. */
export const PLAY_OUTS = 2500;

/** Always the same, so that an action changes only the figures that it bears on. */
const SEED = 1;

export interface PlayOut {
  infected: Set<City>;
  brokeOut: Set<City>;
}

/** The move that takes the turn on, with no action and no event. */
function idleMove({ step, players, waitingFor: [seat] }: State): Move {
  if (step === 'discard') return { name: 'discard', card: players[seat].hand[0] };
  if (step === 'consent') return { name: 'decline' };
  return { name: step === 'actions' ? 'endActions' : 'pass' };
}

function playOut(view: View, chance: Chance): PlayOut {
  const state = imagine(klona(view), chance);
  const [infected, brokeOut] = [new Set<City>(), new Set<City>()];

  // The turn is followed to its end, even past a loss.
  function note(fact: Fact) {
    if (fact.type === 'cubes' || fact.type === 'outbreak') infected.add(fact.city);
    if (fact.type === 'outbreak') brokeOut.add(fact.city);
    Object.assign(state, { outbreaks: 0, result: null });
  }

  const effects = { ...silentEffects(chance), note };
  state.outbreaks = 0;
  while (state.turn === view.turn) apply(state, state.waitingFor[0], idleMove(state), effects);
  return { infected, brokeOut };
}

/** The rest of the turn, over decks that fit what the table knows. The player deck must allow a draw. */
export function playOuts(view: View, count: number): PlayOut[] {
  const seeds = new Random(SEED);
  return Array.from({ length: count }, () =>
    playOut(view, seededChance(new Random(seeds.below(2 ** 30)))),
  );
}
