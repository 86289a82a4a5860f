import type { Seat } from '../../src/games/core';
import {
  EVENT,
  EVENTS,
  isWindow,
  setOf,
  type Move,
  type Pandemic,
  type View,
} from '../../src/games/pandemic/rules';
import { Estimator } from '../review/estimator';
import type { Decision, Reviewer } from '../review/types';
import { WON } from '../search';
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
const REPLIES: Move['name'][] = ['accept', 'discard', 'trust'];

function actions(estimator: Estimator<Position>, start: View, seat: Seat): Choice {
  const decision = decisionOf(start, seat);
  return {
    options: estimator.plansFor(decision),
    movesTo(after) {
      const moves = movesOf(decision, after);
      return moves.length > 0 ? moves : [{ name: 'endActions' }];
    },
    follow(view, mover, { name }) {
      if (REVEALING_MOVES.includes(name) || (mover !== seat && !REPLIES.includes(name)))
        return 'interrupts';
      const wins =
        name === 'cure' && Object.keys(view.cures).length === setOf(view.rules).colors.length - 1;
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
