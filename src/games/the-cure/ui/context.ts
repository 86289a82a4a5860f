import { createContext, use, type Dispatch } from 'react';
import type { BoardProps } from '../../../ui/board';
import type { Hints } from '../../../ui/team';
import type { MatchMove, Refusal, Seat } from '../../core';
import type { Fact, TurnOdds, TheCure } from '../rules';
import type { TheCureWords } from '../words';
import type { Advice } from './logic/coach';
import type { Intent } from './logic/intents';
import type { Scene } from './logic/scene';
import type { Errand, SelectionAction } from './logic/selection';
import type { Flight } from './logic/timing';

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
}

/** What every part of the board reads. Pieces are drawn from `scene`, and judged by `view`. */
export interface BoardState extends Pick<
  BoardProps<TheCure>,
  'view' | 'seats' | 'journal' | 'openRules' | 'presentation' | 'isShared' | 'spotlight'
> {
  viewer: Seat | null;
  /** A replay or a big screen: nothing on the board can be pressed, and `viewer` is `null`. */
  isDisplay: boolean;
  /** A lesson does the talking, so the board gives no advice and no warnings. */
  isGuided: boolean;
  /** What stands for the board. A handset has `moves` until the board is opened. */
  stage: 'map' | 'list' | 'moves';
  toggleBoard(): void;
  /** `null` unless the overlay is on and the board is at rest. */
  odds: TurnOdds | null;
  /** What the animations would have shown, where there are none. */
  recap: Fact[];
  plans: Plan[];
  /** What the coach says. */
  advice: Advice;
  /** The two sentences of some advice. */
  phrase(advice: Advice): { do: string; why: string };
  scene: Scene;
  words: TheCureWords;
  say: TheCureWords['say'];
  /** The fact that is being played out, and a number that changes with it. */
  fact: Fact | null;
  beat: number;
  flights: Flight[];
  /** The scene has not caught up with the view yet. */
  catchingUp: boolean;
  skip(): void;
  picked: number[];
  hints: Hints<TheCure>;
  dispatch: Dispatch<SelectionAction>;
  /** Puts a check into words. A spectator fails every check. */
  explain(check: (seat: Seat) => Refusal | null): string | null;
  /** Its press asks first if the move would throw something away. */
  control(move: MatchMove<TheCure>): Control;
  /** Makes the moves in order. */
  play(...moves: MatchMove<TheCure>[]): void;
  /** A control for a click on the board, with the move that it would make. */
  aim(intent: Intent): Control & { move?: TheCure['move'] };
  open(errand: Errand): void;
}

export const BoardContext = createContext<BoardState | null>(null);

export const useBoard = (): BoardState => use(BoardContext)!;
