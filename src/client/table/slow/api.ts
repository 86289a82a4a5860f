import type { HeldSeat } from '../../../protocol';
import { request } from '../../api';

const post = ({ matchID, playerID, credentials }: HeldSeat, route: string, body?: object) =>
  request(`/tables/${encodeURIComponent(matchID)}/${route}`, { playerID, credentials, ...body });

export const pauseTable = (held: HeldSeat, days: number) => post(held, 'pause', { days });
export const resumeTable = (held: HeldSeat) => post(held, 'resume');
export const skipUnnamed = (held: HeldSeat) => post(held, 'skip');
