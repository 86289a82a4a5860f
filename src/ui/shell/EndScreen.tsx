import { Download, Flag, RotateCcw } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Outcome } from '../../games/core/types';
import { DISEASE_COLORS } from '../disease-colors';
import { Button } from '../Button';
import { Dialog } from '../Dialog';
import { DiseaseShape } from '../DiseaseShape';
import { playSound } from '../sound/play';
import { useShellContext } from './context';
import styles from './EndScreen.module.css';

/** Where the emblem has the four diseases after a win, and after a loss. */
const INSIDE = [
  [-13, -13],
  [13, -13],
  [-13, 13],
  [13, 13],
];
const ESCAPING = [
  [-10, -8],
  [52, -26],
  [14, 14],
  [80, 12],
];

/** The four diseases, inside a closed ring or slipping out of a broken one. */
function Emblem({ won }: { won: boolean }) {
  return (
    <svg viewBox="-100 -50 200 100" className={styles.emblem} aria-hidden>
      <circle r={44} pathLength={100} className={styles.ring} />
      {(won ? INSIDE : ESCAPING).map(([x, y], index) => (
        <DiseaseShape key={index} color={DISEASE_COLORS[index]} x={x} y={y} size={20} />
      ))}
    </svg>
  );
}

export function EndScreen({ outcome }: { outcome: Outcome }) {
  const { definition, view, words, rematch, downloadRecord, afterword } = useShellContext();
  const { t } = useTranslation('ui');
  const [isOpen, setOpen] = useState(true);
  const { won } = outcome;
  useEffect(() => playSound(won ? 'won' : 'lost'), [won]);

  if (!isOpen) {
    return (
      <Button variant="primary" icon={Flag} className={styles.reopen} onPress={() => setOpen(true)}>
        {t('end.reopen')}
      </Button>
    );
  }
  return (
    <Dialog
      data-testid="end-screen"
      closesOthers
      title={t(won ? 'end.verdictWon' : 'end.verdictLost')}
      onClose={() => setOpen(false)}
      footer={
        <>
          <Button variant="quiet" icon={Download} onPress={downloadRecord}>
            {t('end.record')}
          </Button>
          <Button onPress={() => setOpen(false)}>{t('end.look')}</Button>
          {rematch && (
            <Button variant="primary" icon={RotateCcw} onPress={rematch}>
              {t('end.rematch')}
            </Button>
          )}
        </>
      }
    >
      <div className={styles.summary} data-won={won}>
        <Emblem won={won} />
        <p className={styles.headline}>{t(won ? 'end.won' : 'end.lost')}</p>
        <p className={styles.reason}>{words.outcome(outcome)}</p>
      </div>
      <dl className={styles.tally}>
        {Object.entries(definition.tally(view)).map(([key, figure]) => (
          <div key={key}>
            <dt>{words.say(`board.tally.${key}`)}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {afterword && <div className={styles.afterword}>{afterword}</div>}
    </Dialog>
  );
}
