import { createGame, type Rules, type Seat } from '../core';
import {
  apply,
  deal,
  isWindow,
  legalMoves,
  MOVES,
  optionsSchema,
  pendingFollowUp,
  rolesOf,
  SEATS,
  viewFor,
  whyIllegal,
  whyNotSeats,
  type Pandemic,
  type Stage,
  type View,
} from './rules';
import { TOPICS } from './talk';
import { taskRules } from './talk/tasks';

function stageOf(view: View, seat: Seat): Stage {
  const { step } = view;
  if (!view.waitingFor.includes(seat)) return 'idle';
  if (step === 'actions') return 'act';
  if (step === 'discard' || step === 'consent') return step;
  return isWindow(step) ? 'window' : pendingFollowUp(view)!.move.stages[0];
}

export const pandemicRules: Rules<Pandemic> = {
  name: 'pandemic',
  seats: SEATS,
  options: optionsSchema,
  moves: MOVES,
  topics: TOPICS,
  tasks: taskRules,
  whyNotSeats,
  rolesFor: rolesOf,
  playersChooseStarter: ({ edition }) => edition === 1,
  deal,
  stageOf,
  waitingFor: (view) => view.waitingFor,
  whyIllegal,
  legalMoves,
  apply,
  viewFor,
  privacy: {
    hidesHands: (view) => !view.rules.openHands,
    willHideHands: ({ openHands }) => !openHands,
  },
  withdrawals: (view, seat) =>
    view.players[seat].trusting ? [{ name: 'trust', trusting: false }] : [],
};

export const pandemicGame = createGame(pandemicRules);
