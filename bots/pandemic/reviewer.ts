import { klona } from 'klona/json';
import { silentEffects, type Seat } from '../../src/games/core';
import {
  apply,
  EVENT,
  EVENTS,
  imagine,
  isWindow,
  whyIllegal,
  type Move,
  type Pandemic,
  type View,
} from '../../src/games/pandemic/rules';
import { Estimator } from '../review/estimator';
import type { Decision, Reviewer } from '../review/types';
import { Random, WON } from '../search';
import { seededChance } from '../search/seeded-chance';
import { createModel, learnable } from './model';
import { decisionOf } from './model/from-view';
import { At, Phase, type Position } from './model/layout';
import { movesOf } from './model/perform';
import { discardOptions, windowOptions } from './policy/options';
import weights from './weights.generated.json';

type Choice = Decision<Pandemic, Position>;

/** Moves that show a seat something that it could not plan on. */
const REVEALING_MOVES: string[] = [
  'tell',
  'decline',
  ...EVENTS.filter((id) => EVENT[id].followUp).map((id) => EVENT[id].name),
];
/** Moves by which a teammate only goes along with the plan. */
const REPLIES: Move['name'][] = ['accept', 'discard', 'pass', 'trust'];

/** Not only a cure can win: so can any move that removes the last purple cube. */
function isWinning(view: View, seat: Seat, move: Move): boolean {
  const chance = seededChance(new Random());
  const G = klona(imagine(view, chance));
  if (!whyIllegal(G, seat, move)) apply(G, seat, move, silentEffects(chance));
  return G.result?.won ?? false;
}

function actions(estimator: Estimator<Position>, start: View, seat: Seat): Choice {
  const decision = decisionOf(start, seat);
  return {
    options: estimator.plansFor(decision),
    movesTo(after) {
      const moves = movesOf(decision, after);
      return moves.length > 0 ? moves : [{ name: 'endActions' }];
    },
    follow(view, mover, move) {
      const { name } = move;
      if (REVEALING_MOVES.includes(name) || (mover !== seat && !REPLIES.includes(name)))
        return 'interrupts';
      const wins = mover === seat && name !== 'endActions' && isWinning(view, seat, move);
      if (name !== 'endActions' && !wins) return 'continues';
      const played = decisionOf(view, seat);
      played[At.Phase] = Phase.Draw;
      played[At.ActionsLeft] = 0;
      if (wins) played[At.Status] = WON;
      return { played };
    },
  };
}

const keyOf = (move: Move) => String(Object.entries(move).sort());

/** A discard, or an event or a pass in a window: one move, among those that the bot would weigh. */
function betweenTurns(view: View, seat: Seat): Choice | null {
  const decision = decisionOf(view, seat);
  const options = (view.step === 'discard' ? discardOptions : windowOptions)(decision, seat);
  const moveTo = (after: Position): Move => movesOf(decision, after)[0] ?? { name: 'pass' };
  if (options.length < 2) return null;
  return {
    options,
    movesTo: (after) => [moveTo(after)],
    follow: (_view, _mover, move) => ({
      played: options.find((option) => keyOf(moveTo(option)) === keyOf(move)) ?? null,
    }),
  };
}

export function createReviewer(): Reviewer<Pandemic, Position> {
  const estimator = new Estimator(createModel(), weights, learnable.settings);
  return {
    estimator,
    decisionAt(view, seat) {
      if (view.step === 'actions') return actions(estimator, view, seat);
      const isAfterDraw = view.step === 'discard' && view.progress !== 'actions';
      return isAfterDraw || isWindow(view.step) ? betweenTurns(view, seat) : null;
    },
  };
}
