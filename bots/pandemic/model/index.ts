import type { Model, Status } from '../../search';
import type { Learnable } from '../../types';
import { features } from '../features';
import { Feature } from '../features/layout';
import { NARROW, Planner, WIDE } from '../planner/planner';
import { score } from '../score/score';
import { advance } from './advance';
import { MASK_SIZE } from './cards';
import { dealAnyGame, dealBenchmarkGame } from './deal';
import { RandomCardSource, sampleUnseen } from './decks';
import { tryEveryMove } from './every-move';
import { positionOf } from './from-view';
import { At, createPosition, type Position } from './layout';

export function createModel(deal = dealAnyGame): Model<Position> {
  const planner = new Planner();
  const source = new RandomCardSource();
  return {
    featureNames: Feature.names,
    createState: createPosition,
    copy: (from, to) => to.set(from),
    deal(position, random) {
      position.set(positionOf(deal(random)));
      sampleUnseen(position, random);
    },
    sample: sampleUnseen,
    plan: (decision, evaluate, plans) =>
      planner.plan(decision, plans.isRealChoice ? WIDE : NARROW, evaluate, plans),
    advance: (position, random) => advance(position, source.reseed(random)),
    status: (position) => position[At.Status] as Status,
    turn: (position) => position[At.Turn],
    progress: (position) => MASK_SIZE[position[At.Cured]] / position[At.Colors],
    score,
    features,
  };
}

export const learnable: Learnable<Position> = {
  createModel,
  createBenchmarkModel: () => createModel(dealBenchmarkGame),
  tryEveryMove,
  budget: 192,
};
