import { InfectionDie } from '../art/Dice';
import { EVENT_DRAWINGS, SYMBOLS } from '../art/drawings';
import { Icon } from '../art/Icon';
import { useBoard } from '../context';
import styles from './PlayArea.module.css';

/** Shows the moments that nobody should miss. A screen reader hears them as spoken updates. */
export function Banner() {
  const { fact, factsShown, say } = useBoard();
  if (
    fact?.type !== 'epidemic' &&
    fact?.type !== 'outbreak' &&
    fact?.type !== 'cured' &&
    fact?.type !== 'event'
  )
    return null;
  const isGood = fact.type === 'cured' || fact.type === 'event';
  return (
    <p
      key={factsShown}
      className={styles.banner}
      data-tone={isGood ? 'good' : 'danger'}
      aria-hidden
    >
      {fact.type === 'cured' ? (
        <InfectionDie color={fact.color} />
      ) : (
        <Icon
          drawing={fact.type === 'event' ? EVENT_DRAWINGS[fact.event] : SYMBOLS[fact.type]}
          size={32}
        />
      )}
      {say(`board.banner.${fact.type}`, fact)}
    </p>
  );
}
