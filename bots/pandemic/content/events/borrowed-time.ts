import { BORROWED_ACTIONS } from '../../../../src/games/pandemic/content/events/borrowed-time';
import { At, Limit } from '../../model/layout';
import type { EventBot } from '../types';

export const borrowedTime: EventBot = {
  worth: 0.12,
  opensTurn: true,
  allows: (position) => position[At.ActionsLeft] + BORROWED_ACTIONS <= Limit.Actions,
  effect(position) {
    position[At.ActionsLeft] += BORROWED_ACTIONS;
  },
};
