import type { ReactNode } from 'react';
import type {
  GameTypes,
  JournalEntry,
  MatchMove,
  PlayView,
  Refusal,
  Seat,
  Translator,
} from '../games/core';

export interface SeatInfo {
  /** The name to show. An empty seat is named by its number. */
  name: string;
  kind: 'person' | 'bot' | 'empty';
  connected: boolean;
}

/**
 * - `screen`: the big screen of a table, read from across a room. It has no controls.
 * - `handset`: a phone at such a table. The hand and the moves come first.
 * - `replay`: a position of a finished match. Nothing waits, pops up or ends.
 * - `analysis`: a position to try moves on. It jumps as a replay does, and has its controls.
 */
export type Presentation = 'screen' | 'handset' | 'replay' | 'analysis';

/** Whether the view may jump both ways, so that nothing is played out, and no end screen opens. */
export const jumps = (presentation: Presentation | undefined): boolean =>
  presentation === 'replay' || presentation === 'analysis';

export type SettingValue = string | number | boolean;

/** A person's settings for one seat. Read them with `useSeatSetting`. */
export interface SettingsLink {
  values: Partial<Record<string, SettingValue>>;
  change(values: Record<string, SettingValue>): void;
  /** Nobody else plays this match on this device. */
  isPersonal: boolean;
}

/** The moves that were made while the viewer was away, by their ids in the journal. */
export interface Missed<T extends GameTypes = GameTypes> {
  first: number;
  last: number;
  /** The position before `first`. While it is given, a board that opens plays the moves from there. */
  from?: PlayView<T>;
}

/** All that a board knows of its match. The board does not know how moves are sent. */
export interface BoardProps<T extends GameTypes = GameTypes> {
  view: PlayView<T>;
  /** The seat at this screen. A spectator is `null`. */
  seat: Seat | null;
  seats: SeatInfo[];
  /** The moves that led to `view`. The two always change together. */
  journal: JournalEntry<T>[];
  missed?: Missed<T>;
  /** Told as the playback goes on. Every move with this id or a lower one has been shown. */
  onShown?(id: number): void;
  translator: Translator;
  /**
   * Makes the moves in order, up to the first that is refused. The player is shown a refusal, so
   * the result is only for a board that has something to put back.
   */
  play(...moves: MatchMove<T>[]): Promise<Refusal | null>;
  /**
   * In place of `play`, for a move that the board makes by itself on this very `view`. Another
   * device of the seat may have made it first, so the player is shown no refusal.
   */
  playUnasked?(move: MatchMove<T>): Promise<Refusal | null>;
  /** Without settings, the board makes no move by itself. */
  settings?: SettingsLink;
  hintsAllowed: boolean;
  /** The table is slow, so the server passes by the seat's standing orders, and the board never. */
  isSlow?: boolean;
  /** `null` for a spectator. */
  rematch: (() => void) | null;
  downloadRecord(): void;
  /** Opens the rules over the board, at the element whose id is `topic`. */
  openRules(topic?: string): void;
  /** The page's own controls, which the board shows in its corner. */
  menu: ReactNode;
  presentation?: Presentation;
  /** Several people look at this screen, so the status bar names the seat in place of "you". */
  isShared?: boolean;
  /** A lesson's, a replay's or an analysis's own panel, which the board keeps in sight. */
  guide?: ReactNode;
  /** The move that a lesson asks for. The board points at the controls that make it. */
  spotlight?: T['move'];
  /** A place that a lesson speaks of: its id is the game's own. The board brings it into view. */
  lookAt?: string;
  /** A plan to draw on the board, starting from `view`. One of several has its `letter`. */
  sketch?: { seat: Seat; moves: T['move'][]; letter?: string };
  /** More for the end screen, such as the way to the review. */
  afterword?: ReactNode;
}
