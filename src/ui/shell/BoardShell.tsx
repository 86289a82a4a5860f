import type { ReactNode } from 'react';
import type { AnyMove } from '../../games/core';
import { jumps } from '../board';
import { HintPanel } from '../team/HintPanel';
import { TeamDialogs } from '../team/TeamDialogs';
import { usePlanPlayer } from '../team/usePlanPlayer';
import { SketchFrame, SketchPanel } from '../what-if/SketchPanel';
import { useClosing } from '../what-if/useClosing';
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
  const { definition, view, journal, missed, words, playback, presentation } = board;
  const { iconOf, toneOf } = definition;
  const { sketch, closing } = board.whatIf;
  const playPlan = usePlanPlayer(board);
  useClosing(closing, playPlan);
  useCommentary(board, prompt);

  return (
    <ShellContext value={board}>
      <BoardLayout
        {...parts}
        playArea={
          <>
            {parts.playArea}
            {sketch && <SketchFrame />}
          </>
        }
        advice={sketch ? <SketchPanel sketch={sketch} /> : <HintPanel playPlan={playPlan} />}
        side={
          <>
            {panels}
            {/* The log holds only what has happened. */}
            {!sketch && (
              <Log
                facts={playback.shown}
                dealt={view.opening.length}
                firstMissed={missed?.first}
                {...{ journal, words, iconOf, toneOf }}
              />
            )}
          </>
        }
      />
      {overlays}
      {board.team.canSpeak && <TeamDialogs />}
      {view.result && !playback.playing && !jumps(presentation) && (
        <EndScreen outcome={view.result} />
      )}
    </ShellContext>
  );
}
