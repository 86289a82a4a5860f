import type { Dispatch } from 'react';
import { useShellContext, type ShellState } from '../../../ui/shell';
import type { MatchMove, Seat } from '../../core';
import type { Fact, TheCure, TurnOdds } from '../rules';
import type { TheCureWords } from '../words';
import type { Advice } from './logic/coach';
import type { Intent } from './logic/intents';
import type { DialogRequest, SelectionAction } from './logic/selection';
import type { Flight } from './logic/pacing';

/** The props that make a `Button` play a move, or say why it cannot. */
export interface Control {
  whyNot: string | null;
  onPress(): void;
  'data-spotlight'?: true;
}

/** Moves to draw on the board: a hint, which has a chance of winning, or a sketch. */
export interface Plan {
  seat: Seat;
  moves: TheCure['move'][];
  chance?: number;
  letter?: string;
}

/** What every part of The Cure's board reads. */
export interface BoardState extends ShellState<TheCure, TheCureWords> {
  /** `null` unless the overlay is on and the board is at rest. */
  odds: TurnOdds | null;
  /** What the animations would have shown, where there are none. */
  recap: Fact[];
  plans: Plan[];
  /** What the coach says. */
  advice: Advice;
  /** The two sentences of some advice. */
  phrase(advice: Advice): { do: string; why: string };
  say: TheCureWords['say'];
  /** The fact that is being played out. */
  fact: Fact | null;
  /** As a React key, this count starts an animation afresh for each fact. */
  factsShown: number;
  flights: Flight[];
  picked: number[];
  dialog: DialogRequest | null;
  dispatch: Dispatch<SelectionAction>;
  /** A control for a move. A press asks first if the move would throw something away. */
  control(move: MatchMove<TheCure>): Control;
  /** Ends the playback, clears the selection, and makes the moves in order. */
  play(...moves: MatchMove<TheCure>[]): void;
  /** A control for a click on the board, with the move that it would make. */
  aim(intent: Intent): Control & { move?: TheCure['move'] };
  open(dialog: DialogRequest): void;
}

export const useBoard = useShellContext<BoardState>;
