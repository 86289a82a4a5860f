import type { Seat } from '../../games/core';
import type { HeldScreen, HeldSeat, OwnSeat, TableInfo } from '../../protocol';
import type { GameUi, SeatInfo } from '../../ui';

/** An online table as this browser sees it, which every part of the page is given. */
export interface TableSession {
  game: GameUi;
  table: TableInfo;
  seats: SeatInfo[];
  /** `held`, `seat` and `own` are `null` for a spectator. */
  held: HeldSeat | null;
  seat: Seat | null;
  own: OwnSeat | null;
  hidesHands: boolean;
  /** This is a big screen, which only watches. */
  isScreen: boolean;
  /** The screen's key, which only the screen that opened the table has. */
  screen: HeldScreen | null;
}
