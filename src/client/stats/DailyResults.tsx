import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { Button } from '../../ui';
import type { Attempt } from '../daily/attempts';
import { sayDate, sayScore, sayVerdict } from '../daily/daily-words';
import { usePar } from '../daily/pars';
import type { Score } from '../daily/score';
import { Note, Card } from '../parts/Card';
import { titleOf } from '../parts/settings';
import styles from './stats.module.css';

const ROWS_AT_A_TIME = 10;

export function DailyResults({ attempts }: { attempts: Attempt[] }) {
  const { t } = useTranslation(['stats', 'daily']);
  const [rows, setRows] = useState(ROWS_AT_A_TIME);
  const finished = attempts.flatMap(({ score, ...attempt }) =>
    score ? { ...attempt, score } : [],
  );
  return (
    <Card title={t('daily:title')} actions={<Link href="/daily">{t('daily.today')}</Link>}>
      {finished.length === 0 ? (
        <Note>{t('daily.none')}</Note>
      ) : (
        <ul className={styles.days}>
          {finished.slice(0, rows).map((attempt) => (
            <Day key={attempt.id} {...attempt} />
          ))}
        </ul>
      )}
      {finished.length > rows && (
        <Button variant="quiet" size="sm" onPress={() => setRows(rows + ROWS_AT_A_TIME)}>
          {t('client:tables.older')}
        </Button>
      )}
    </Card>
  );
}

function Day({ date, game, score }: Attempt & { score: Score }) {
  const { t, i18n } = useTranslation('daily');
  const par = usePar({ date, game });
  return (
    <li>
      <div>
        <strong>{sayScore(t, score)}</strong>
        <Note>
          {sayDate(i18n.language, date, 'medium')} · {titleOf(t, game)}
        </Note>
      </div>
      {typeof par === 'object' && (
        <div>
          <strong>{sayVerdict(t, score, par)}</strong>
          <Note>{t('share.par', { score: sayScore(t, par) })}</Note>
        </div>
      )}
    </li>
  );
}
