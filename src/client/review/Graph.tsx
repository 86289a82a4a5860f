import { useTranslation } from 'react-i18next';
import { costliestTurns } from '../../../bots/review/costliest';
import styles from './Graph.module.css';
import type { Review } from './review';

/** The bars' scale reaches at least this far, so that trifles do not look large. */
const LEAST_REACH = 0.1;
/** The bars' scale reaches at most this far, so that one large bar does not flatten the rest. */
const MOST_REACH = 0.25;

const percent = (share: number) => `${100 * share}%`;

/**
 * Above, the chance of winning: a decision drops it at once, and luck slopes to the next turn.
 * Below, the same two parts as bars. Turns are as wide as they have moves, to match the slider.
 */
export function Graph({ playthrough, reviews }: Pick<Review, 'playthrough' | 'reviews'>) {
  const { t } = useTranslation('review');
  const moves = Math.max(1, playthrough.journal.length);
  const turns = reviews.map((review, index) => {
    const { from, to } = playthrough.turns[index];
    return { ...review, left: from / moves, right: to / moves, width: (to - from) / moves };
  });
  const line = turns
    .flatMap(({ left, right, before, cost, after }) => [
      [left, 1 - before],
      [left, 1 - Math.max(0, before - cost)],
      [right, 1 - after],
    ])
    .join(' ');
  const largest = Math.max(...turns.flatMap(({ cost, luck }) => [cost, Math.abs(luck)]));
  const reach = Math.min(MOST_REACH, Math.max(LEAST_REACH, largest));
  const bar = (left: number, width: number, change: number) => {
    const height = Math.min(1, Math.abs(change) / reach) / 2;
    const top = change > 0 ? 0.5 - height : 0.5;
    return { x: percent(left), width: percent(width), y: percent(top), height: percent(height) };
  };

  return (
    <div className={styles.graph} aria-hidden data-testid="graph">
      <div className={styles.chance}>
        <svg viewBox="0 0 1 1" preserveAspectRatio="none">
          <path className={styles.grid} d="M0 0H1M0 .5H1M0 1H1" />
          <polygon className={styles.area} points={`0,1 ${line} ${turns.at(-1)?.right ?? 0},1`} />
          <polyline className={styles.line} points={line} />
        </svg>
        {[1, 0.5, 0].map((chance) => (
          <span key={chance} className={styles.tick} style={{ top: percent(1 - chance) }}>
            {t('percent', { chance })}
          </span>
        ))}
        {costliestTurns(reviews).map((turn, rank) => (
          <span key={turn} className={styles.pin} style={{ left: percent(turns[turn].left) }}>
            <Rank rank={rank} />
          </span>
        ))}
      </div>
      <svg>
        <line className={styles.grid} x2="100%" y1="50%" y2="50%" />
        {turns.map(({ left, width, cost, luck }, index) => (
          <g key={index}>
            <rect className={styles.decisions} {...bar(left, 0.45 * width, -cost)} />
            <rect className={styles.luck} {...bar(left + 0.5 * width, 0.35 * width, luck)} />
          </g>
        ))}
      </svg>
    </div>
  );
}

/** The mark by which a costly turn is known, in the graph and in the list. */
export const Rank = ({ rank }: { rank: number }) => (
  <span className={styles.rank} aria-hidden>
    {rank + 1}
  </span>
);

/** A sample of one kind of bar, to stand before its name. */
export const Swatch = ({ of }: { of: 'decisions' | 'luck' }) => (
  <svg width={9} height={13} aria-hidden>
    <rect className={styles[of]} x={1} y={1} width={7} height={11} />
  </svg>
);
