import { Earth, GraduationCap, Keyboard } from 'lucide-react';
import { Button, ListViewToggle, OddsToggle, useCompact } from '../../../ui';
import { HintButton } from '../../../ui/team';
import { WhatIfButton } from '../../../ui/what-if';
import { unless } from '../../core';
import styles from './Board.module.css';
import { useBoard } from './context';

/** The buttons of the status bar. */
export function Tools({ onIntroduce }: { onIntroduce(): void }) {
  const board = useBoard();
  const { view, viewer, catchingUp, presentation, isDisplay, isGuided, hints, explain, open, say } =
    board;
  const isCompact = useCompact();
  const whyNoHint = explain(
    unless(!view.result, 'gameOver') ??
      unless(viewer === view.current, 'notYourTurn', { seat: view.current }),
  );
  const whyNoAdvice = catchingUp ? say('board.catchingUp') : whyNoHint;
  return (
    <div className={styles.tools}>
      {!view.result && !isDisplay && !isGuided && (
        <Button
          variant="quiet"
          size="sm"
          icon={GraduationCap}
          aria-label={say('intro.open')}
          onPress={onIntroduce}
        />
      )}
      {!isDisplay && (
        <Button
          variant="quiet"
          size="sm"
          icon={Keyboard}
          className={styles.keys}
          aria-label={say('keys.open')}
          data-shortcut="?"
          onPress={() => open({ kind: 'keys' })}
        />
      )}
      {presentation === 'handset' && (
        <Button
          size="sm"
          icon={Earth}
          aria-label={say('handset.board')}
          selected={board.playArea !== 'moves'}
          onPress={() => board.setBoardOpen(board.playArea === 'moves')}
        />
      )}
      {board.playArea !== 'moves' && (
        <>
          <OddsToggle />
          <ListViewToggle />
        </>
      )}
      {board.hintsAllowed && viewer !== null && (
        <>
          <HintButton hints={hints} whyNot={whyNoAdvice} />
          <WhatIfButton whyNot={whyNoAdvice} isIconOnly={isCompact} />
        </>
      )}
    </div>
  );
}
