import { isRealChoice, type Model, type Random, type Status } from '../../search';
import type { Learnable } from '../../types';
import { features } from '../features';
import { Feature } from '../features/layout';
import { NARROW, Planner, WIDE } from '../planner/planner';
import { score } from '../score/score';
import { advance } from './advance';
import { MASK_SIZE } from './cards';
import { dealGame } from './deal';
import { RandomCardSource, sampleUnseen } from './decks';
import { tryEveryMove } from './every-move';
import { positionOf } from './from-view';
import { At, createPosition, type Position } from './layout';

/** Harder tables come up more often, since easy wins teach little. */
const TRAINING_SEATS = [2, 2, 3, 4, 4, 4];
const TRAINING_EPIDEMICS = [4, 5, 5, 6, 6] as const;

function deal(position: Position, random: Random): void {
  const seats = TRAINING_SEATS[random.below(TRAINING_SEATS.length)];
  const epidemics = TRAINING_EPIDEMICS[random.below(TRAINING_EPIDEMICS.length)];
  const options = { epidemics, edition: 2, openHands: true, consent: 'assume' } as const;
  position.set(positionOf(dealGame(random, seats, options)));
  sampleUnseen(position, random);
}

export function createModel(): Model<Position> {
  const planner = new Planner();
  const source = new RandomCardSource();
  return {
    featureNames: Feature.names,
    createState: createPosition,
    copy: (from, to) => to.set(from),
    deal,
    sample: sampleUnseen,
    plan: (decision, evaluate, plans) =>
      planner.plan(decision, isRealChoice(plans) ? WIDE : NARROW, evaluate, plans),
    advance: (position, random) => advance(position, source.reseed(random)),
    status: (position) => position[At.Status] as Status,
    turn: (position) => position[At.Turn],
    progress: (position) => MASK_SIZE[position[At.Cured]] / position[At.Colors],
    score,
    features,
  };
}

export const learnable: Learnable<Position> = { createModel, tryEveryMove, budget: 64 };
