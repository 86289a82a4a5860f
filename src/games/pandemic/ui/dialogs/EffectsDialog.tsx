import { eventsInForce } from '../../rules';
import { useBoard } from '../context';
import styles from './dialogs.module.css';
import { CardEntry, Entry } from './Entry';
import { Sheet } from './Sheet';

export function EffectsDialog() {
  const { t, scene, words } = useBoard();
  const { strain: color, lostCubes } = scene;
  return (
    <Sheet title={t('board.effects.title')}>
      <ul className={styles.entries}>
        {color && (
          <Entry
            sign="strain"
            name={words.say('board.effects.strain', { color })}
            text={words.say('board.effects.strainHelp', { color, count: lostCubes })}
          />
        )}
        {[...scene.strainEffects, ...eventsInForce(scene)].map((card) => (
          <CardEntry key={card} card={card} />
        ))}
      </ul>
    </Sheet>
  );
}
