import { useEffect } from 'react';
import { usePreference, type BoardProps } from '../../../ui';
import { BoardShell } from '../../../ui/shell';
import { TeamPanel } from '../../../ui/team';
import type { TheCure } from '../rules';
import styles from './Board.module.css';
import type { BoardState } from './context';
import { Dialogs } from './dialogs/Dialogs';
import { Introduction } from './dialogs/Introduction';
import { Dock } from './dock/Dock';
import { ListBoard } from './list/ListBoard';
import { Moves } from './list/Moves';
import { Events } from './panels/Events';
import { Players } from './panels/Players';
import { Flights } from './play-area/Flights';
import { PlayArea } from './play-area/PlayArea';
import { Status } from './Status';
import { Tools } from './Tools';
import { useBoardState } from './useBoardState';

function promptOf({ view, picked, advice, isGuided, phrase, say }: BoardState): string | null {
  if (picked.length > 0)
    return say('spoken.picked', { faces: picked.map((die) => view.dice[die]) });
  const { key } = advice;
  const isAsked = !view.result && key !== 'waiting' && key !== 'watching';
  return isAsked && !isGuided ? phrase(advice).do : null;
}

export default function Board(props: BoardProps<TheCure>) {
  const board = useBoardState(props);
  const { view, viewer, playArea, dialog, isDisplay, isGuided, say } = board;
  const [introduction, setIntroduction] = usePreference(
    'the-cure.introduction',
    ['due', 'seen'],
    'due',
  );
  // The lesson teaches all that the introduction does.
  const hasLearned = isGuided && !board.presentation && Boolean(view.result);
  useEffect(() => {
    if (hasLearned) setIntroduction('seen');
  }, [hasLearned, setIntroduction]);

  return (
    <BoardShell
      board={board}
      prompt={promptOf(board)}
      needsPlayArea={board.spotlight !== undefined}
      status={
        <>
          <Status />
          {board.presentation !== 'screen' && <Tools onIntroduce={() => setIntroduction('due')} />}
        </>
      }
      playArea={
        <>
          {playArea === 'map' && <PlayArea />}
          {playArea === 'list' && <ListBoard />}
          {playArea === 'moves' && <Moves seat={viewer!} />}
        </>
      }
      dock={<Dock />}
      panels={
        <div className={styles.panels} role="group" aria-label={say('board.panels')} tabIndex={0}>
          <Players />
          <Events />
          <TeamPanel />
        </div>
      }
      overlays={
        <>
          <Flights key={board.factsShown} />
          {dialog && <Dialogs dialog={dialog} />}
          {introduction === 'due' && !view.result && !isDisplay && !isGuided && (
            <Introduction onClose={() => setIntroduction('seen')} />
          )}
        </>
      }
    />
  );
}
