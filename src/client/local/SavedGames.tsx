import { ArrowRight, Trash2 } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { Button } from '../../ui';
import { localStore } from '../../ui/storage';
import { useStored } from '../../ui/stored';
import { storedAttempts } from '../daily/attempts';
import { sayDate } from '../daily/daily-words';
import { findGameUi } from '../games';
import lists from '../home/TableLists.module.css';
import { Card } from '../parts/Card';
import { titleOf } from '../parts/settings';
import { reviewPath } from '../review/ReviewLink';
import { kindOf, type SaveKind } from './kinds';
import { localPath } from './save';
import { useSavedGames, type SavedGame } from './saved-games';
import styles from './SavedGames.module.css';
import { describeLocalSeats } from './seats';
import { deleteSave } from './save-store';

// Dialogs would add 12 KB to the home page.
const ConfirmDialog = lazy(async () => ({
  default: (await import('../parts/ConfirmDialog')).ConfirmDialog,
}));

const ROWS_AT_A_TIME = 5;

interface RowProps {
  saved: SavedGame;
  kind: SaveKind | null;
  onDelete(): void;
}

function Row({ saved: { id, save, fault }, kind, onDelete }: RowProps) {
  const { t, i18n } = useTranslation('local');
  const { t: tClient } = useTranslation();
  const isKnown = save && findGameUi(save.game);
  const title = isKnown ? titleOf(t, save.game) : t(`fault.${fault ?? 'damaged'}.title`);
  const names = describeLocalSeats(tClient, save?.seats ?? []).map(({ name, kind }) =>
    kind === 'bot' ? t('saves.bot', { name }) : name,
  );
  const dates = new Intl.DateTimeFormat(i18n.language, { dateStyle: 'medium', timeStyle: 'short' });
  const outcome = save?.outcome && t(save.outcome.won ? 'saves.won' : 'saves.lost');
  const mark =
    kind &&
    t(
      `saves.kind.${kind.kind}`,
      'date' in kind ? { date: sayDate(i18n.language, kind.date, 'medium') } : { turn: kind.turn },
    );

  return (
    <li className={styles.save}>
      <Link
        href={outcome ? reviewPath({ source: 'local', id }) : localPath(id)}
        className={lists.row}
      >
        <p>
          <strong>{title}</strong> {tClient('list', { items: names })}
        </p>
        <div className={lists.details}>
          {mark && <p className={styles.kind}>{mark}</p>}
          {save && (
            <p className={styles.when}>
              {outcome && <strong>{outcome}</strong>} {dates.format(save.savedAt)}
            </p>
          )}
        </div>
        <span className={lists.status} data-finished={Boolean(outcome) || !isKnown}>
          {t(outcome ? 'saves.review' : isKnown ? 'saves.resume' : 'saves.details')}
          <ArrowRight size={16} aria-hidden />
        </span>
      </Link>
      <Button
        variant="quiet"
        size="sm"
        icon={Trash2}
        aria-label={t('saves.deleteOne', { title: mark ? `${title}, ${mark}` : title })}
        onPress={onDelete}
      />
    </li>
  );
}

export default function SavedGames() {
  const { t } = useTranslation('local');
  const games = useSavedGames();
  const attempts = useStored(storedAttempts);
  const [rows, setRows] = useState(ROWS_AT_A_TIME);
  const [toDelete, setToDelete] = useState<string | null>(null);
  if (games.length === 0) return null;

  const stillCounts = attempts.some(({ id, score }) => id === toDelete && !score);
  const close = () => setToDelete(null);
  function confirm() {
    deleteSave(toDelete!);
    close();
  }
  return (
    <Card
      title={t(localStore.isBlocked ? 'saves.titleUnsaved' : 'saves.title')}
      actions={<Link href="/me">{t('file.link')}</Link>}
    >
      <ul className={lists.list}>
        {games.slice(0, rows).map((saved) => (
          <Row
            key={saved.id}
            saved={saved}
            kind={saved.save ? kindOf(saved.id, saved.save, attempts) : null}
            onDelete={() => setToDelete(saved.id)}
          />
        ))}
      </ul>
      {games.length > rows && (
        <Button variant="quiet" size="sm" onPress={() => setRows(rows + ROWS_AT_A_TIME)}>
          {t('client:tables.older')}
        </Button>
      )}
      <Suspense>
        {toDelete !== null && (
          <ConfirmDialog
            title={t('saves.deleteTitle')}
            text={t(stillCounts ? 'saves.deleteAttempt' : 'saves.deleteText')}
            confirm={t('saves.delete')}
            onConfirm={confirm}
            onClose={close}
          />
        )}
      </Suspense>
    </Card>
  );
}
