import { defineEvent } from '../../rules/definitions';
import { whyNotBeforeDraw } from '../../rules/refusals';

export const BORROWED_ACTIONS = 2;

export const borrowedTime = defineEvent({
  id: 'borrowed-time',
  name: 'borrowedTime',
  inputs: {},
  whyUnplayable: whyNotBeforeDraw,
  effect: ({ G, enact }) =>
    enact({ type: 'actionsGained', seat: G.current, count: BORROWED_ACTIONS }),
});
