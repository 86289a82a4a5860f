import { useEffect } from 'react';
import { useCompact, useSpotlight, type BoardProps } from '../../../ui';
import { BoardShell } from '../../../ui/shell';
import { TeamPanel } from '../../../ui/team';
import type { Pandemic } from '../rules';
import { Dialogs } from './dialogs/Dialogs';
import { Dock } from './dock/Dock';
import { Extras } from './dock/Extras';
import { isPlayingEvent } from './logic/selection';
import { StatusBar } from './panels/StatusBar';
import { Team } from './panels/Team';
import { questionFor } from './questions';
import { PlayArea } from './PlayArea';
import { useBoardState } from './useBoardState';
import { useAutomaticMoves } from './useAutomaticMoves';

export function Board(props: BoardProps<Pandemic>) {
  const board = useBoardState(props);
  const { hints, selection, dispatch, pointer } = board;
  const passing = useAutomaticMoves(board, board.isGuided || isPlayingEvent(selection));
  const isCompact = useCompact();
  // Open hints take their room in the side column from the talk, not from the log.
  const isCrowded = !isCompact && hints.status !== 'closed';
  useSpotlight(JSON.stringify([board.spotlight, pointer, selection]));

  useEffect(() => {
    const cancel = ({ key }: KeyboardEvent) => key === 'Escape' && dispatch({ type: 'cancel' });
    addEventListener('keydown', cancel);
    return () => removeEventListener('keydown', cancel);
  }, [dispatch]);

  return (
    <BoardShell
      board={board}
      prompt={questionFor(board, passing)?.text ?? null}
      needsPlayArea={selection.tool.kind !== 'travel' || !!(selection.city ?? pointer.city)}
      status={<StatusBar />}
      playArea={<PlayArea />}
      dock={<Dock passing={passing} hints={board.hintsAllowed ? hints : null} />}
      panels={
        <>
          {isCompact && board.presentation !== 'screen' && <Extras />}
          {isCompact && <TeamPanel />}
          <Team brief={isCrowded} />
          {!isCompact && <TeamPanel brief={isCrowded} />}
        </>
      }
      overlays={<Dialogs />}
    />
  );
}
