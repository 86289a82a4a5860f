import { Check } from 'lucide-react';
import { Button, DiseaseShape } from '../../../../ui';
import { pointable } from '../../../../ui/team';
import { COLORS, type Color } from '../../rules';
import { cssVars } from '../art/Dice';
import { SYMBOLS } from '../art/drawings';
import { Icon } from '../art/Icon';
import { useBoard } from '../context';
import { centerSubject } from '../team/subjects';
import styles from './Hub.module.css';
import { Marks } from './Marks';
import { Pile } from './Pile';

function ColorPile({ color }: { color: Color }) {
  const { scene, viewer, aim, say } = useBoard();
  const count = scene.center[color];
  const actions = [
    ['sample', aim({ name: 'sample', color })],
    ['treat', aim({ name: 'treat', color, from: 'center' })],
  ] as const;
  return (
    <div className={styles.colorPile} {...pointable(centerSubject(color))}>
      <div
        className={styles.pile}
        data-color={color}
        style={cssVars({ '--count': count })}
        role="img"
        aria-label={say('board.dice', { count, color })}
      >
        <Pile place="center" color={color} />
        {count === 0 && <DiseaseShape color={color} size={20} hollow />}
      </div>
      <div className={styles.actions}>
        {actions.map(([use, { move, ...control }]) =>
          use === 'sample' && scene.cured.includes(color) ? (
            <span key={use} className={styles.cured}>
              <Check size={14} strokeWidth={3} aria-hidden />
              <span>{say('board.cured')}</span>
            </span>
          ) : (
            viewer !== null && (
              <Button
                key={use}
                variant="bare"
                className={styles.action}
                aria-label={say(`board.center.${use}Label`, { color })}
                tip={say(`board.center.${use}Tip`)}
                excludeFromTabOrder={!move && count === 0}
                {...control}
              >
                <Icon drawing={SYMBOLS[use]} size={14} />
                <span>{say(`board.center.${use}`)}</span>
              </Button>
            )
          ),
        )}
      </div>
    </div>
  );
}

export function Center() {
  const { say } = useBoard();
  return (
    <section className={styles.center} data-spot="center" aria-label={say('board.center.title')}>
      <header>
        <h2>{say('board.center.title')}</h2>
        <p>{say('board.center.note')}</p>
        <Marks place="center" />
      </header>
      <div className={styles.colorPiles}>
        {COLORS.map((color) => (
          <ColorPile key={color} color={color} />
        ))}
      </div>
    </section>
  );
}
