import { Check, GraduationCap } from 'lucide-react';
import { Button, DiseaseShape } from '../../../ui';
import { HintButton } from '../../../ui/team';
import { COLORS, refuse } from '../../core';

import { InfectionDie } from './art/Dice';
import styles from './Board.module.css';
import { Pawn } from './Pawn';
import { useTable } from './table';

export function Status({
  hintsAllowed,
  onIntroduce,
}: {
  hintsAllowed: boolean;
  onIntroduce(): void;
}) {
  const { scene, view, seat, behind, isDisplay, isGuided, hints, explain, say } = useTable();
  const isOver = view.result && !behind;
  const whyNoHint = explain((me) =>
    view.result
      ? refuse('gameOver')
      : me === view.current
        ? null
        : refuse('notYourTurn', { seat: view.current }),
  );
  const title = isOver ? 'over' : scene.current === seat ? 'yourTurn' : 'theirTurn';
  return (
    <>
      <div className={styles.turn} data-seat={scene.current}>
        <Pawn seat={scene.current} />
        <h2>{say(`board.${title}`, { seat: scene.current })}</h2>
        {!isOver && <p>{say(`board.step.${behind ? 'playing' : view.step}`)}</p>}
      </div>
      <p className={styles.cures}>
        {say('board.cures', { count: scene.cured.length })}
        {COLORS.map((color) =>
          scene.cured.includes(color) ? (
            <span
              key={color}
              className={styles.cured}
              role="img"
              aria-label={say('board.isCured', { color })}
            >
              <InfectionDie color={color} />
              <Check size={13} strokeWidth={4} />
            </span>
          ) : (
            <DiseaseShape
              key={color}
              color={color}
              hollow
              label={say('board.isUncured', { color })}
            />
          ),
        )}
      </p>
      {!view.result && !isDisplay && !isGuided && (
        <Button
          variant="quiet"
          size="sm"
          icon={GraduationCap}
          className={styles.introduce}
          onPress={onIntroduce}
        >
          {say('intro.open')}
        </Button>
      )}
      {hintsAllowed && seat !== null && (
        <HintButton hints={hints} whyNot={behind ? say('board.catchingUp') : whyNoHint} />
      )}
    </>
  );
}
