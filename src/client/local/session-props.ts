import type { SeatInfo } from '../../ui';
import type { Display } from './display';
import type { LocalSession } from './session';

/** An open game, as each part of its page gets it. */
export interface SessionProps {
  session: LocalSession;
  display: Display;
  seats: SeatInfo[];
}
