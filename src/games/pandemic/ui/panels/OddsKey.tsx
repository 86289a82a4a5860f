import { Circle } from 'lucide-react';
import { describeChance } from '../phrases';
import { Sign } from '../symbols';
import { useTable } from '../table';
import styles from './OddsKey.module.css';

/** The chance of an epidemic, and what the marks on the cities mean. */
export function OddsKey() {
  const table = useTable();
  const { t, odds, showsList } = table;
  if (!odds) return null;
  return (
    <p className={styles.key} data-testid="odds">
      <strong>
        <Sign name="epidemic" size={14} />
        {t('board.odds.epidemic', { percent: describeChance(table, odds.epidemic) })}
      </strong>
      {!showsList && (
        <>
          <span>
            <Circle size={13} aria-hidden />
            {t('board.odds.infectedKey')}
          </span>
          <span className={styles.outbreak}>
            <Sign name="outbreak" size={13} />
            {t('board.odds.outbreakKey')}
          </span>
        </>
      )}
    </p>
  );
}
