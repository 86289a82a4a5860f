import { useEffect } from 'react';
import { BoardLayout, EndScreen, usePlayback, useSpotlight, type BoardProps } from '../../../ui';
import { HintPanel, TeamTalk, useHints } from '../../../ui/team';
import type { Pandemic } from '../rules';
import { Dialogs } from './dialogs/Dialogs';
import { Dock } from './dock/Dock';
import { durationOf } from './logic/pacing';
import { isPlayingEvent } from './logic/selection';
import { wishesFor } from './logic/wishes';
import { HintedPlans, Hopes, Sketch } from './map/Outlook';
import { WorldMap } from './map/WorldMap';
import { FactLog } from './panels/FactLog';
import { Narration } from './panels/Narration';
import { StatusBar } from './panels/StatusBar';
import { Tally } from './panels/Tally';
import { Team } from './panels/Team';
import { describeMoves } from './phrases';
import { TableContext } from './table';
import { useAutomaticPass } from './useStops';
import { useTableState } from './useTableState';

export function Board(given: BoardProps<Pandemic>) {
  const { view, journal, presentation, guide, sketch } = given;
  const isReplay = presentation === 'replay';
  const seat = isReplay || presentation === 'screen' ? null : given.seat;
  const props = { ...given, seat };
  const playback = usePlayback(view.opening, journal, (fact) => durationOf(fact, seat), isReplay);
  const table = useTableState(props, playback);
  const { words, selection, choose } = table;
  const hints = useHints('pandemic', props);
  const passing = useAutomaticPass(props, table.guided || isPlayingEvent(selection));
  useSpotlight(JSON.stringify([table.wanted, table.pointer, selection]));

  useEffect(() => {
    const cancel = ({ key }: KeyboardEvent) => key === 'Escape' && choose({ type: 'cancel' });
    addEventListener('keydown', cancel);
    return () => removeEventListener('keydown', cancel);
  }, [choose]);

  return (
    <TableContext value={table}>
      <BoardLayout
        menu={props.menu}
        guide={guide}
        playback={playback}
        presentation={presentation}
        status={<StatusBar />}
        dock={<Dock key={seat} passing={passing} hints={props.hintsAllowed ? hints : null} />}
        advice={
          <HintPanel
            hints={hints}
            describe={(moves) => describeMoves(table, moves)}
            play={table.send}
          />
        }
        needsStage={selection.tool.kind !== 'travel' || !!table.pointer.city}
        side={
          <>
            <Team />
            {!isReplay && !table.guided && (
              <TeamTalk
                key={seat}
                {...props}
                words={words}
                wishesFor={(bot) => wishesFor(view, seat!, bot)}
              />
            )}
            <FactLog facts={playback.shown} words={words} />
          </>
        }
      >
        <WorldMap playback={playback}>
          {sketch ? (
            <Sketch {...sketch} />
          ) : hints.plans.length > 0 ? (
            <HintedPlans hints={hints} />
          ) : (
            !view.result && <Hopes talk={view.talk} withSuggestions={props.hintsAllowed} />
          )}
        </WorldMap>
        <Narration playback={playback} />
        {view.result && !playback.playing && !isReplay && (
          <EndScreen
            outcome={view.result}
            reason={words.outcome(view.result)}
            rematch={props.rematch}
            downloadRecord={props.downloadRecord}
            afterword={props.afterword}
          >
            <Tally />
          </EndScreen>
        )}
      </BoardLayout>
      <Dialogs />
    </TableContext>
  );
}
