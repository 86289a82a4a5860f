import { useEffect } from 'react';
import { BoardLayout, EndScreen, Log, usePreference, useShortcuts } from '../../../ui';
import type { BoardProps } from '../../../ui/board';
import { HintPanel, TeamTalk } from '../../../ui/team';
import type { Move, TheCure } from '../rules';
import styles from './Board.module.css';
import { Errands } from './dialogs/Errands';
import { Introduction } from './dialogs/Introduction';
import { ListBoard } from './list/ListBoard';
import { Moves } from './list/Moves';
import { wishesFor } from './logic/team';
import { describePlan } from './plan-words';
import { Events } from './side/Events';
import { iconOf, toneOf } from './side/log-marks';
import { Players } from './side/Players';
import { Flights } from './stage/Flights';
import { Stage } from './stage/Stage';
import { Status } from './Status';
import { BoardContext } from './context';
import { Tools } from './Tools';
import { Dock } from './dock/Dock';
import { useCommentary } from './useCommentary';
import { useBoardState } from './useBoardState';

export default function Board(given: BoardProps<TheCure>) {
  const props = { ...given, play: useShortcuts(given.play) };
  const { board, playback, errand } = useBoardState(props);
  const [introduction, setIntroduction] = usePreference(
    'the-cure.introduction',
    ['due', 'seen'],
    'due',
  );
  const { view, viewer, presentation, isDisplay, isGuided, words, say } = board;
  const describe = (moves: Move[]) => describePlan(props.voice, view, viewer!, moves);
  // The lesson teaches all that the introduction does.
  const hasLearned = isGuided && !isDisplay && Boolean(view.result);
  useEffect(() => {
    if (hasLearned) setIntroduction('seen');
  }, [hasLearned, setIntroduction]);
  useCommentary(board, playback.shown);

  return (
    <BoardContext value={board}>
      <div className={styles.board}>
        <BoardLayout
          menu={props.menu}
          guide={props.guide}
          playback={playback}
          presentation={presentation}
          status={
            <>
              <Status />
              {presentation !== 'screen' && (
                <Tools
                  hintsAllowed={props.hintsAllowed}
                  onIntroduce={() => setIntroduction('due')}
                />
              )}
            </>
          }
          advice={<HintPanel hints={board.hints} describe={describe} play={board.play} />}
          needsStage={board.spotlight !== undefined}
          dock={<Dock />}
          side={
            <>
              <div
                className={styles.panels}
                role="group"
                aria-label={say('board.panels')}
                tabIndex={0}
              >
                <Players />
                <Events />
                {!isGuided && (
                  <TeamTalk
                    key={viewer}
                    {...props}
                    view={view}
                    seat={viewer}
                    words={words}
                    wishesFor={(bot) => wishesFor(view, viewer!, bot)}
                  />
                )}
              </div>
              <Log facts={playback.shown} words={words} iconOf={iconOf} toneOf={toneOf} />
            </>
          }
        >
          {board.stage === 'map' && <Stage />}
          {board.stage === 'list' && <ListBoard />}
          {board.stage === 'moves' && <Moves seat={viewer!} />}
        </BoardLayout>
        <Flights key={board.beat} />
      </div>
      {errand && <Errands errand={errand} />}
      {introduction === 'due' && !view.result && !isDisplay && !isGuided && (
        <Introduction onClose={() => setIntroduction('seen')} />
      )}
      {view.result && !playback.playing && presentation !== 'replay' && (
        <EndScreen
          {...props}
          outcome={view.result}
          reason={words.outcome(view.result)}
          figures={{
            [say('board.tally.cures')]: view.cured.length,
            [say('board.tally.outbreaks')]: view.outbreaks,
            [say('board.tally.turns')]: view.turn,
            [say('board.tally.marker')]: view.track,
          }}
        />
      )}
    </BoardContext>
  );
}
