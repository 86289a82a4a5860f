import type { ReactNode } from 'react';
import type { AnyMove } from '../../games/core';
import { HintPanel } from '../team/HintPanel';
import { TeamDialogs } from '../team/TeamDialogs';
import { BoardLayout } from './BoardLayout';
import { ShellContext, type ShellState } from './context';
import { EndScreen } from './EndScreen';
import { Log } from './Log';
import { useCommentary } from './useCommentary';

interface BoardShellProps {
  /** The result of `useShell`, with the game's additions. `play` makes the moves of a hint. */
  board: ShellState & { play(...moves: AnyMove[]): void };
  /** What the viewer is asked to do, for a screen reader, or `null` while others decide. */
  prompt: string | null;
  /** Something is to be picked on the play area, so a small screen must show it. */
  needsPlayArea: boolean;
  status: ReactNode;
  playArea: ReactNode;
  dock: ReactNode;
  /** The side column, above the log. */
  panels: ReactNode;
  /** Dialogs, and whatever else floats over the board. */
  overlays: ReactNode;
}

/** A whole board: a game's own parts, with the hints, the log, the end screen and the commentary. */
export function BoardShell({ board, prompt, panels, overlays, ...parts }: BoardShellProps) {
  const { definition, view, viewer, translator, words, playback, presentation } = board;
  const { describePlan, iconOf, toneOf } = definition;
  useCommentary(board, prompt);

  return (
    <ShellContext value={board}>
      <BoardLayout
        {...parts}
        advice={
          <HintPanel
            hints={board.hints}
            describe={(moves) => describePlan(translator, view, viewer!, moves)}
            play={board.play}
          />
        }
        side={
          <>
            {panels}
            <Log facts={playback.shown} {...{ words, iconOf, toneOf }} />
          </>
        }
      />
      {overlays}
      {board.team.canSpeak && <TeamDialogs />}
      {view.result && !playback.playing && presentation !== 'replay' && (
        <EndScreen outcome={view.result} />
      )}
    </ShellContext>
  );
}
