import { useTranslation } from 'react-i18next';
import { costliestTurns } from '../../../bots/review/costliest';
import { Button, useCompact } from '../../ui';
import { inPoints } from './figures';
import { Rank } from './Graph';
import styles from './ReviewPanel.module.css';
import { sayBetterPlan, sayPlayedPlan } from './plan-words';
import type { Review } from './review';
import type { Playhead } from './usePlayhead';

export function CostlyTurns({ review, playhead }: { review: Review; playhead: Playhead }) {
  const { t } = useTranslation('review');
  const { playthrough, reviews, status, translator } = review;
  // Side by side, the turns have no room for their plans.
  const hasPlans = !useCompact();
  const costliest = costliestTurns(reviews);
  const progress = { judged: reviews.length, turns: playthrough.turns.length };
  const verdict = status === 'done' && costliest.length === 0 ? 'flawless' : status;

  return (
    <>
      <ol className={styles.costly}>
        {costliest.map((turn, rank) => {
          const [slip] = reviews[turn].slips;
          const name = translator.nameOf(slip.seat);
          return (
            <li key={turn}>
              <Button
                variant="bare"
                className={styles.costlyTurn}
                data-testid="costly-turn"
                aria-current={playhead.at === slip.at}
                onPress={() => playhead.seek(slip.at)}
              >
                <Rank rank={rank} />
                <strong>{t('turnOf', { turn: playthrough.turns[turn].number, name })}</strong>
                <strong>{t('costly.cost', { count: -inPoints(reviews[turn]).decisions })}</strong>
                {hasPlans && playhead.at === slip.at && (
                  <span>{t('played', { plan: sayPlayedPlan(review, slip) })}</span>
                )}
                {hasPlans && <span>{t('better', { plan: sayBetterPlan(review, slip) })}</span>}
              </Button>
            </li>
          );
        })}
      </ol>
      {status === 'working' && <p className={styles.note}>{t('costly.working', progress)}</p>}
      <p className={styles.note} role="status" data-testid="analysis" data-status={status}>
        {verdict !== 'working' && t(`costly.${verdict}`)}
      </p>
    </>
  );
}
