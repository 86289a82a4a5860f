import type { Seat } from '../../games/core';
import type { HeldScreen, HeldSeat, OwnSeat, TableInfo } from '../../protocol';
import type { GameUi, SeatInfo } from '../../ui';

/** A table, and this browser's place at it. */
export interface TableSession {
  game: GameUi;
  table: TableInfo;
  seats: SeatInfo[];
  /** All three are `null` for a spectator. */
  held: HeldSeat | null;
  seat: Seat | null;
  own: OwnSeat | null;
  hidesHands: boolean;
  /** This is a big screen, which only watches. */
  isScreen: boolean;
  /** Only on the screen that opened the table. */
  screen: HeldScreen | null;
}
