import { Check } from 'lucide-react';
import { DiseaseShape } from '../../../ui';
import { COLORS } from '../rules';
import { InfectionDie } from './art/Dice';
import styles from './Board.module.css';
import { Pawn } from './Pawn';
import { useBoard } from './context';

export function Status() {
  const { scene, view, viewer, catchingUp, isShared, say } = useBoard();
  const isOver = view.result && !catchingUp;
  const title = isOver ? 'over' : scene.current === viewer && !isShared ? 'yourTurn' : 'theirTurn';
  return (
    <div className={styles.standing}>
      <div className={styles.turn} data-seat={scene.current}>
        <Pawn seat={scene.current} />
        <h2>{say(`board.${title}`, { seat: scene.current })}</h2>
        {!isOver && <p>{say(`board.step.${catchingUp ? 'playing' : view.step}`)}</p>}
      </div>
      <p className={styles.cures}>
        <span>{say('board.cures', { count: scene.cured.length })}</span>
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
    </div>
  );
}
