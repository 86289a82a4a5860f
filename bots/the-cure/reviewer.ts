import {
  COLORS,
  EVENTS,
  FACES,
  type Move,
  type TheCure,
  type View,
} from '../../src/games/the-cure/rules';
import { Estimator } from '../review/estimator';
import type { Reviewer } from '../review/types';
import { createModel, decisionOf, learnable } from './model';
import { startTurn } from './model/advance';
import { positionOf } from './model/from-view';
import { endTurn, findCure, reroll } from './model/perform';
import { At, Slot, type Position } from './model/position';
import { movesOf } from './policy/moves';
import weights from './weights.generated.json';

/** The model of `view`, as it could be foreseen at `start`: events turned up since are face down. */
function foreseen(start: View, view: View): Position {
  const fresh = view.events.filter((event) => !start.events.includes(event));
  const wasUnseen = (event: View['events'][number]) => start.unseenEvents.includes(event);
  const position = positionOf({
    ...view,
    unseenEvents: EVENTS.filter(
      (event) => view.unseenEvents.includes(event) || (fresh.includes(event) && wasUnseen(event)),
    ),
    buriedEvents: [...fresh.filter((event) => !wasUnseen(event)), ...view.buriedEvents],
  });
  for (const event of fresh) position[At.Events + view.events.indexOf(event)] = Slot.Bought;
  position[At.GiftWithheld] = decisionOf(start)[At.GiftWithheld];
  return position;
}

/** How a move that throws dice ends a plan. A reroll has one ending for each of its dice. */
function endings(view: View, move: Move): ((position: Position) => void)[] {
  switch (move.name) {
    case 'endTurn':
      return [endTurn];
    case 'findCure':
      return [(position) => findCure(position, COLORS.indexOf(move.color))];
    case 'reroll':
      return move.dice.map(
        (die) => (position) => reroll(position, FACES.indexOf(view.dice[die].face)),
      );
    default:
      return [];
  }
}

export function createReviewer(): Reviewer<TheCure, Position> {
  const estimator = new Estimator(createModel(), weights, learnable.settings);
  return {
    estimator,
    openTurn(view, random) {
      const position = positionOf(view);
      startTurn(position, random, random.bits());
      return position;
    },
    decisionAt(start, seat) {
      if (start.step !== 'actions') return null;
      return {
        options: estimator.plansFor(decisionOf(start)),
        movesTo: (after) => movesOf(start, after),
        follow(view, mover, move) {
          if (mover !== seat) return 'interrupts';
          const afters = endings(view, move).map((end) => {
            const position = foreseen(start, view);
            end(position);
            return position;
          });
          // The model rerolls one die at a time. Several at once are no better than the worst.
          const [played] = afters.sort((a, b) => estimator.evaluate(a) - estimator.evaluate(b));
          return played ? { played } : 'continues';
        },
      };
    },
  };
}
