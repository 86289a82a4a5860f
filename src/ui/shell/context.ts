import { createContext, use } from 'react';
import type { GameTypes, MatchMove, Refusal, Seat, Translator, Words } from '../../games/core';
import type { BoardProps } from '../board';
import type { Playback } from '../playback/usePlayback';
import type { Hints } from '../team/useHints';
import type { Team } from '../team/useTeam';
import type { WhatIfState } from '../what-if/useWhatIf';
import type { BoardDefinition } from './definition';

/** What every game's board knows. Pieces are drawn from `scene`, and moves judged by `view`. */
export interface ShellState<T extends GameTypes = GameTypes, W extends Words<T> = Words<T>>
  extends Omit<BoardProps<T>, 'seat' | 'play'>, Translator {
  definition: BoardDefinition<T, W>;
  words: W;
  /** The seat that plays on this board. A spectator, a big screen and a replay have none. */
  viewer: Seat | null;
  /** A big screen or a replay, where nothing on the board can be pressed. */
  isDisplay: boolean;
  /** A lesson or a replay leads the player, so the board gives no advice and no warnings. */
  isGuided: boolean;

  playback: Playback<T['fact']>;
  /** The position on show, which trails `view` while facts are played back. */
  scene: T['view'];
  /** The playback has yet to show the player some news, and so the controls wait. */
  catchingUp: boolean;

  /** What fills the middle of the board. A handset has `moves` until its board is opened. */
  playArea: 'map' | 'list' | 'moves';
  setBoardOpen(isOpen: boolean): void;
  hints: Hints<T>;
  /** While its sketch is open, `view`, `journal` and `send` are the sketch's. */
  whatIf: WhatIfState<T>;
  team: Team<T>;

  /** Sends moves as they are, with no warning and no change to the player's selection. */
  send: BoardProps<T>['play'];
  /** Why the viewer cannot make this move, in words, or `null`. */
  whyNot(move: MatchMove<T>): string | null;
  /** Puts a refusal into words. A spectator is refused in any case. */
  explain(refusal: Refusal | null): string | null;
}

export const ShellContext = createContext<ShellState | null>(null);

/** The state that was given to the `BoardShell` round this component. */
export const useShellContext = <State extends ShellState = ShellState>() =>
  use(ShellContext) as State;
