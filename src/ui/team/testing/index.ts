// A table of two people and a bot.
import type { Said, Seat, Task } from '../../../games/core';
import type { Table } from '../tasks';

export const [ADA, BEN, BOT] = [0, 1, 2];
export const TREAT = { type: 'treat' };
export const MEET = { type: 'meet' };

export const tableOf = (viewer: Seat | null): Table => ({
  viewer,
  isBot: (seat) => seat === BOT,
  types: { withAsker: ['meet'], forbidding: ['save'], transferable: ['treat'] },
});

export const task = (from: Seat, to: Seat, status: Task['status'], wish = TREAT): Task => ({
  from,
  to,
  wish,
  status,
  firm: false,
  since: 1,
});

export const said = (seat: Seat, remark: Said['remark']): Said => ({
  id: 1,
  seat,
  turn: 1,
  remark,
});
