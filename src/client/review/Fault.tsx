import { useTranslation } from 'react-i18next';
import {
  InvalidRecord,
  LARGEST_RECORD_BYTES,
  MOST_RECORD_MOVES,
  type Playthrough,
} from '../../records';
import { DiagnosticText } from './DiagnosticText';
import type { Opened } from './open-record';
import styles from './pages.module.css';

function IllegalMove({ game, states, refused }: Playthrough) {
  const { t } = useTranslation([game.rules.name, 'review']);
  const translator = { t, nameOf: (seat: number) => t('seat', { number: seat + 1 }) };
  const reason = game.words(translator, states.at(-1)!).refusal(refused!.refusal);
  const { index } = refused!;
  return (
    <p>{t('review:fault.illegal', { number: index + 1, field: `moves[${index}]`, reason })}</p>
  );
}

/** Why a file does not open: the cause, then the field at fault. */
export function Fault({ opened, fileName }: { opened: Opened; fileName: string }) {
  const { t } = useTranslation('review');
  const limits = { bytes: LARGEST_RECORD_BYTES, moves: MOST_RECORD_MOVES };
  return (
    <div className={styles.fault} role="alert">
      <strong>{t('fault.title', { fileName })}</strong>
      {opened instanceof InvalidRecord ? (
        <>
          <p>{t(`fault.${opened.fault}`, limits)}</p>
          {opened.flaw && <DiagnosticText diagnostic={opened.flaw} />}
        </>
      ) : (
        <IllegalMove {...opened} />
      )}
    </div>
  );
}
