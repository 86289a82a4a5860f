import { useShellContext, type ShellState } from '../../../ui/shell';
import type { MatchMove } from '../../core';
import type { City, Move, Pandemic } from '../rules';
import type { PandemicWords } from '../words';
import type { Odds } from './logic/odds';
import type { Offers, Outcome } from './logic/offers';
import type { Pointer } from './logic/pointers';
import type { Selection, SelectionAction } from './logic/selection';

/** What every part of Pandemic's board reads. */
export interface BoardState extends ShellState<Pandemic, PandemicWords> {
  selection: Selection;
  dispatch(action: SelectionAction): void;
  /** The control that leads to the move that a lesson asks for. */
  pointer: Pointer;
  offers: Offers;
  legal: Move[];
  /** The city of the pawn that would travel, or else of the pawn whose turn it is. */
  home: City;
  /** `null` if the odds are switched off, or would tell of a draw that has yet to be shown. */
  odds: Odds | null;
  showsList: boolean;
  /** The city under the pointer or the focus, be it on the map or on a card. */
  pointed: City | null;
  pointAt(city: City | null): void;
  /** Clears the selection, and makes the moves in order. */
  play(...moves: MatchMove<Pandemic>[]): void;
  /** Plays, but asks first if the moves would give up a cure, or the game. */
  playOrWarn(...moves: MatchMove<Pandemic>[]): void;
  /** Goes on from a choice on the map. */
  follow(outcome: Outcome): void;
}

export const useBoard = useShellContext<BoardState>;

/** The board's state, for the parts that a spectator never sees. */
export function useSeat() {
  const board = useBoard();
  const seat = board.viewer!;
  return { ...board, seat, me: board.scene.players[seat], pawn: board.selection.pawn ?? seat };
}
