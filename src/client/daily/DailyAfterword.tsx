import { Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { Note } from '../parts/Card';
import type { Attempt } from './attempts';
import { isSameChallenge } from './challenge';
import styles from './daily.module.css';
import { Scorecard } from './Scorecard';
import { useAttempts } from './useAttempts';

function Afterword(played: Attempt) {
  const { t } = useTranslation('daily');
  const { attempts, streaks } = useAttempts();
  const first = attempts.find((attempt) => isSameChallenge(attempt, played));
  return (
    <div className={styles.afterword}>
      {first?.id === played.id ? (
        <Scorecard {...first} streak={streaks.current} />
      ) : (
        <Note>{t('wasPractice')}</Note>
      )}
      <Link href="/daily">{t('back')}</Link>
    </div>
  );
}

/** With its own `Suspense`, so that the board stays in sight while these words load. */
export const DailyAfterword = (played: Attempt) => (
  <Suspense>
    <Afterword {...played} />
  </Suspense>
);
