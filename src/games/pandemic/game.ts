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
  wakes,
  whyIllegal,
  whyNotSeats,
  type Move,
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

function withdrawals(view: View, seat: Seat): Move[] {
  const { trusting, lent = [] } = view.players[seat];
  const loans = lent.map((card): Move => ({ name: 'lend', card, lent: false }));
  return trusting ? [{ name: 'trust', trusting: false }, ...loans] : loans;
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
  wakes,
  withdrawals,
};

export const pandemicGame = createGame(pandemicRules);
