import { Share2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, Dialog } from '../../ui';
import { CopyField } from '../parts/CopyField';
import type { Challenge } from './challenge';
import { sayScore, sayVerdict, shareText, type Result } from './daily-words';
import styles from './daily.module.css';
import { usePar } from './pars';
import { against, type Score } from './score';

interface ScorecardProps extends Challenge {
  /** The score of the first try, once it is over. */
  score?: Score;
  streak: number;
}

/** Par, and the player's result against it. */
export function Scorecard({ date, game, score, streak }: ScorecardProps) {
  const { t } = useTranslation('daily');
  const par = usePar({ date, game });
  const hasPar = typeof par === 'object';
  return (
    <>
      <dl className={styles.scores}>
        <div>
          <dt>{t('par.label')}</dt>
          <dd aria-live="polite" data-testid="par">
            {hasPar ? sayScore(t, par) : <small>{t(par ? 'par.failed' : 'par.playing')}</small>}
          </dd>
        </div>
        <div>
          <dt>{t('yours')}</dt>
          <dd data-testid="score">
            {score ? sayScore(t, score) : <small>{t('unfinished')}</small>}
          </dd>
        </div>
      </dl>
      {score && hasPar && (
        <div className={styles.verdict}>
          <strong data-verdict={against(score, par)}>{sayVerdict(t, score, par)}</strong>
          <ShareButton {...{ date, game, score, par, streak }} />
        </div>
      )}
    </>
  );
}

function ShareButton(result: Result) {
  const { t } = useTranslation('daily');
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button size="sm" icon={Share2} onPress={() => setOpen(true)}>
        {t('share.open')}
      </Button>
      {isOpen && (
        <Dialog title={t('share.title')} onClose={() => setOpen(false)}>
          <CopyField
            label={t('share.label')}
            value={shareText(t, result, `${location.origin}/daily`)}
          />
        </Dialog>
      )}
    </>
  );
}
