import { useEffect } from 'react';
import {
  BoardLayout,
  EndScreen,
  useCompact,
  usePlayback,
  useShortcuts,
  useSpotlight,
  type BoardProps,
} from '../../../ui';
import { HintPanel, TeamTalk, useHints } from '../../../ui/team';
import { playerCardsLeft, type Pandemic } from '../rules';
import { Dialogs } from './dialogs/Dialogs';
import { Dock } from './dock/Dock';
import { Extras } from './dock/Extras';
import { currentTalk } from './logic/hopes';
import { durationOf } from './logic/pacing';
import { isPlayingEvent } from './logic/selection';
import { wishesFor } from './logic/wishes';
import { FactLog } from './panels/FactLog';
import { StatusBar } from './panels/StatusBar';
import { Team } from './panels/Team';
import { describeMoves } from './phrases';
import { Stage } from './Stage';
import { BoardContext } from './context';
import { useCommentary } from './useCommentary';
import { useHabits } from './useHabits';
import { useBoardState } from './useBoardState';

export function Board(given: BoardProps<Pandemic>) {
  const { view, journal, presentation, guide } = given;
  const isReplay = presentation === 'replay';
  const seat = isReplay || presentation === 'screen' ? null : given.seat;
  const props = { ...given, seat, play: useShortcuts(given.play) };
  const playback = usePlayback(view.opening, journal, (fact) => durationOf(fact, seat), isReplay);
  const board = useBoardState(props, playback);
  const { t, words, selection, dispatch } = board;
  const hints = useHints('pandemic', props);
  const passing = useHabits(props, board.isGuided || isPlayingEvent(selection));
  const isCompact = useCompact();
  // Open hints borrow their room in the side column from the talk, not from the log.
  const isCrowded = !isCompact && hints.status !== 'closed';
  const withTalk = { ...view, talk: currentTalk(view, [...playback.shown, ...playback.pending]) };
  useCommentary(board, journal, playback, passing);
  useSpotlight(JSON.stringify([board.spotlight, board.pointer, selection]));

  useEffect(() => {
    const cancel = ({ key }: KeyboardEvent) => key === 'Escape' && dispatch({ type: 'cancel' });
    addEventListener('keydown', cancel);
    return () => removeEventListener('keydown', cancel);
  }, [dispatch]);

  return (
    <BoardContext value={board}>
      <BoardLayout
        menu={props.menu}
        guide={guide}
        playback={playback}
        presentation={presentation}
        status={<StatusBar />}
        dock={<Dock passing={passing} hints={props.hintsAllowed ? hints : null} />}
        advice={
          <HintPanel
            hints={hints}
            describe={(moves) => describeMoves(board, moves)}
            play={board.play}
          />
        }
        needsStage={selection.tool.kind !== 'travel' || !!(selection.city ?? board.pointer.city)}
        side={
          <>
            {isCompact && presentation !== 'screen' && <Extras />}
            <Team brief={isCrowded} />
            {!isReplay && !board.isGuided && !isCrowded && (
              <TeamTalk
                key={seat}
                {...props}
                view={withTalk}
                words={words}
                wishesFor={(bot) => wishesFor(view, seat!, bot)}
              />
            )}
            <FactLog facts={playback.shown} words={words} />
          </>
        }
      >
        <Stage {...props} view={withTalk} playback={playback} hints={hints} />
        {view.result && !playback.playing && !isReplay && (
          <EndScreen
            {...props}
            outcome={view.result}
            reason={words.outcome(view.result)}
            figures={{
              [t('board.tally.cures')]: Object.keys(view.cures).length,
              [t('board.tally.outbreaks')]: view.outbreaks,
              [t('board.tally.turns')]: view.turn,
              [t('board.tally.cards')]: playerCardsLeft(view),
            }}
          />
        )}
      </BoardLayout>
      <Dialogs />
    </BoardContext>
  );
}
