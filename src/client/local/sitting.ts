import type { SeatInfo } from '../../ui';
import type { LocalTable, Screen } from './local-table';

/** An open game, as each part of its page gets it. */
export interface LocalSitting {
  table: LocalTable;
  screen: Screen;
  seats: SeatInfo[];
}
