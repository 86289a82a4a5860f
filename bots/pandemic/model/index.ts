import type { Learnable } from '../../types';
import { numbered } from '../../network';
import { isRealChoice, type Model, type Random, type Status } from '../../search';
import { Planner, type Breadth } from '../planner/planner';
import { score } from '../score/score';
import { advance } from './advance';
import { dealGame } from './deal';
import { RandomFate, sampleHands } from './decks';
import { tryEveryMove } from './every-move';
import { FEATURE_COUNT, features } from '../features';
import { positionOf } from './from-view';
import { Count, MASK_SIZE } from './map';
import { At, createPosition, type Position } from './position';

/** Inside a simulation only the best plan is wanted, and speed counts for more than breadth. */
const NARROW: Breadth = { beam: 2, finalists: 24, endings: 2 };
const WIDE: Breadth = { beam: 12, finalists: 192, endings: 12 };

/** Harder tables come up more often, since easy wins teach little. */
const TRAINING_SEATS = [2, 2, 3, 4, 4, 4];
const TRAINING_EPIDEMICS = [4, 5, 5, 6, 6] as const;

function deal(position: Position, random: Random): void {
  const seats = TRAINING_SEATS[random.below(TRAINING_SEATS.length)];
  const epidemics = TRAINING_EPIDEMICS[random.below(TRAINING_EPIDEMICS.length)];
  const options = { epidemics, edition: 2, openHands: true, consent: 'assume' } as const;
  position.set(positionOf(dealGame(random, seats, options)));
}

export function createModel(): Model<Position> {
  const planner = new Planner();
  const fate = new RandomFate();
  return {
    featureNames: numbered(0, FEATURE_COUNT - 1),
    createState: createPosition,
    copy: (from, to) => to.set(from),
    deal,
    sample: sampleHands,
    plan: (decision, evaluate, plans) =>
      planner.plan(decision, isRealChoice(plans) ? WIDE : NARROW, evaluate, plans),
    advance: (position, random) => advance(position, fate.shake(random)),
    status: (position) => position[At.Status] as Status,
    turn: (position) => position[At.Turn],
    progress: (position) => MASK_SIZE[position[At.Cured]] / Count.Colors,
    score,
    features,
  };
}

export const learnable: Learnable<Position> = { createModel, tryEveryMove, budget: 64 };
