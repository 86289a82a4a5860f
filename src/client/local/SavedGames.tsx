import { ArrowRight, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { Button } from '../../ui';
import { browserTexts } from '../../ui/storage';
import { findGameUi } from '../games';
import lists from '../home/TableLists.module.css';
import { Card } from '../parts/Card';
import { ConfirmDialog } from '../parts/ConfirmDialog';
import { titleOf } from '../parts/settings';
import { reviewPath } from '../review/ReviewLink';
import { localPath } from './save';
import { useSavedGames, type SavedGame } from './saved-games';
import styles from './SavedGames.module.css';
import { describeLocalSeats } from './seats';
import { deleteSave } from './shelf';

const ROWS_AT_A_TIME = 5;

function Row({ saved: { id, save, fault }, onDelete }: { saved: SavedGame; onDelete(): void }) {
  const { t, i18n } = useTranslation('local');
  const { t: tClient } = useTranslation();
  const isKnown = save && findGameUi(save.game);
  const title = isKnown ? titleOf(t, save.game) : t(`fault.${fault ?? 'damaged'}.title`);
  const names = save ? describeLocalSeats(tClient, save.seats).map(({ name }) => name) : [];
  const dates = new Intl.DateTimeFormat(i18n.language, { dateStyle: 'medium', timeStyle: 'short' });
  const outcome = save?.outcome && t(save.outcome.won ? 'saves.won' : 'saves.lost');

  return (
    <li className={styles.save}>
      <Link
        href={outcome ? reviewPath({ source: 'local', id }) : localPath(id)}
        className={lists.row}
      >
        <div className={lists.about}>
          <p>
            <strong>{title}</strong> {tClient('list', { items: names })}
          </p>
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
        aria-label={t('saves.deleteOne', { title })}
        onPress={onDelete}
      />
    </li>
  );
}

export default function SavedGames() {
  const { t } = useTranslation('local');
  const games = useSavedGames();
  const [rows, setRows] = useState(ROWS_AT_A_TIME);
  const [doomed, setDoomed] = useState<string | null>(null);
  if (games.length === 0) return null;

  const close = () => setDoomed(null);
  function confirm() {
    deleteSave(doomed!);
    close();
  }
  return (
    <Card title={t(browserTexts.isBlocked ? 'saves.titleUnsaved' : 'saves.title')}>
      <ul className={lists.list}>
        {games.slice(0, rows).map((saved) => (
          <Row key={saved.id} saved={saved} onDelete={() => setDoomed(saved.id)} />
        ))}
      </ul>
      {games.length > rows && (
        <Button variant="quiet" size="sm" onPress={() => setRows(rows + ROWS_AT_A_TIME)}>
          {t('client:tables.older')}
        </Button>
      )}
      {doomed !== null && (
        <ConfirmDialog
          title={t('saves.deleteTitle')}
          text={t('saves.deleteText')}
          confirm={t('saves.delete')}
          onConfirm={confirm}
          onClose={close}
        />
      )}
    </Card>
  );
}
