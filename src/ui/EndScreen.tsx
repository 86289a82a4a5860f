import { Download, Flag, RotateCcw } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Outcome } from '../games/core/types';
import { DISEASE_COLORS } from './disease-colors';
import type { BoardProps } from './board';
import { Button } from './Button';
import { Dialog } from './Dialog';
import { DiseaseShape } from './DiseaseShape';
import styles from './EndScreen.module.css';
import { playSound } from './sound/useSound';

interface EndScreenProps extends Pick<BoardProps, 'rematch' | 'downloadRecord' | 'afterword'> {
  outcome: Outcome;
  /** Why the game ended, in a sentence. */
  reason: string;
  /** The match in four numbers, by their labels. */
  figures: Record<string, number>;
}

const PENNED = [
  [-13, -13],
  [13, -13],
  [-13, 13],
  [13, 13],
];
const LOOSE = [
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
      {DISEASE_COLORS.map((color, index) => {
        const [x, y] = (won ? PENNED : LOOSE)[index];
        return <DiseaseShape key={color} color={color} x={x} y={y} size={20} />;
      })}
    </svg>
  );
}

export function EndScreen(props: EndScreenProps) {
  const { outcome, reason, rematch, downloadRecord, afterword, figures } = props;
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
        <p className={styles.reason}>{reason}</p>
      </div>
      <dl className={styles.tally}>
        {Object.entries(figures).map(([label, figure]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {afterword && <div className={styles.afterword}>{afterword}</div>}
    </Dialog>
  );
}
