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
import { TableContext } from './table';
import { Tools } from './Tools';
import { Tray } from './tray/Tray';
import { useNarration } from './useNarration';
import { useTableState } from './useTableState';

export default function Board(given: BoardProps<TheCure>) {
  const props = { ...given, play: useShortcuts(given.play) };
  const { table, playback, errand } = useTableState(props);
  const [introduction, setIntroduction] = usePreference(
    'the-cure.introduction',
    ['due', 'seen'],
    'due',
  );
  const { view, seat, presentation, isDisplay, isGuided, words, say } = table;
  const describe = (moves: Move[]) => describePlan(props.voice, view, seat!, moves);
  // The lesson teaches all that the introduction does.
  const hasLearned = isGuided && !isDisplay && Boolean(view.result);
  useEffect(() => {
    if (hasLearned) setIntroduction('seen');
  }, [hasLearned, setIntroduction]);
  useNarration(table, playback.shown);

  return (
    <TableContext value={table}>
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
          advice={<HintPanel hints={table.hints} describe={describe} play={table.perform} />}
          needsStage={table.spotlight !== undefined}
          dock={<Tray />}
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
                    key={seat}
                    {...props}
                    view={view}
                    seat={seat}
                    words={words}
                    wishesFor={(bot) => wishesFor(view, seat!, bot)}
                  />
                )}
              </div>
              <Log facts={playback.shown} words={words} iconOf={iconOf} toneOf={toneOf} />
            </>
          }
        >
          {table.stage === 'map' && <Stage />}
          {table.stage === 'list' && <ListBoard />}
          {table.stage === 'moves' && <Moves seat={seat!} />}
        </BoardLayout>
        <Flights key={table.beat} />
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
    </TableContext>
  );
}
