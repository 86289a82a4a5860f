import { Circle } from 'lucide-react';
import { describeChance } from '../phrases';
import { Sign } from '../symbols';
import { useBoard } from '../context';
import styles from './OddsKey.module.css';

/** The chance of an epidemic, and what the marks on the cities mean. */
export function OddsKey() {
  const board = useBoard();
  const { t, odds, showsList } = board;
  if (!odds) return null;
  return (
    <p className={styles.key} data-testid="odds">
      <strong>
        <Sign name="epidemic" size={14} />
        {t('board.odds.epidemic', { percent: describeChance(board, odds.epidemic) })}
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
      {odds.isEstimate && <span>({t('board.odds.estimated')})</span>}
    </p>
  );
}
