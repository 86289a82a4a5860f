import { createContext, use } from 'react';
import type { Presentation, SeatInfo, SettingsLink } from '../../../ui';
import type { MatchMove, Refusal, Seat, Voice } from '../../core';
import type { City, Move, Pandemic, View } from '../rules';
import type { PandemicWords } from '../words';
import type { Odds } from './logic/odds';
import type { Offers } from './logic/offers';
import type { Pointer } from './logic/pointers';
import type { Choice, Selection } from './logic/selection';

/** What every part of the board shares. */
export interface BoardState extends Voice {
  /** The position on show, which trails `view` while facts are played back. */
  scene: View;
  /** The position that moves are judged against. */
  view: View;
  /** The player has yet to be shown something that others or the game did. */
  catchingUp: boolean;
  /** `null` where nobody plays: for a spectator, on a big screen and in a replay. */
  viewer: Seat | null;
  presentation?: Presentation;
  isShared?: boolean;
  /** A lesson or a replay sets the pace, so the board neither warns nor passes. */
  isGuided: boolean;
  /** The move that a lesson asks for, and the control that leads to it. */
  spotlight?: Move;
  pointer: Pointer;
  seats: SeatInfo[];
  settings?: SettingsLink;
  words: PandemicWords;
  selection: Selection;
  dispatch(choice: Choice): void;
  offers: Offers;
  legal: Move[];
  /** The city of the pawn that would travel, or else of the pawn whose turn it is. */
  home: City;
  /** `null` if they are switched off, or would tell of a draw that has yet to be shown. */
  odds: Odds | null;
  showsList: boolean;
  /** For a handset, whose map is closed at first. */
  openMap(isOpen: boolean): void;
  /** The city under the pointer or the focus, be it on the map or on a card. */
  pointed: City | null;
  pointAt(city: City | null): void;
  openRules(topic: string): void;
  /** Asks first if the moves would give up a cure, or the game. */
  playOrWarn(...moves: MatchMove<Pandemic>[]): void;
  play(...moves: MatchMove<Pandemic>[]): void;
  whyNot(move: MatchMove<Pandemic>): string | null;
  explain(refusal: Refusal | null): string | null;
}

export const BoardContext = createContext<BoardState | null>(null);

export const useBoard = (): BoardState => use(BoardContext)!;

/** For the parts that a spectator never sees. */
export function useSeat() {
  const board = useBoard();
  const seat = board.viewer!;
  return { ...board, seat, me: board.scene.players[seat], pawn: board.selection.pawn ?? seat };
}
