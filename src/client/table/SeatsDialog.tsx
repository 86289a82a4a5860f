import { useTranslation } from 'react-i18next';
import { Dialog } from '../../ui';
import { TableSettings } from '../parts/TableSettings';
import { InviteLink } from './InviteLink';
import { JoinForm, RenameForm } from './nameForms';
import { SeatList } from './SeatList';
import styles from './SeatsDialog.module.css';
import type { Sitting } from './sitting';

export function SeatsDialog({ sitting, onClose }: { sitting: Sitting; onClose(): void }) {
  const { t } = useTranslation();
  const { game, table, held } = sitting;
  return (
    <Dialog title={t('seats.open')} onClose={onClose}>
      <div className={styles.sections}>
        <TableSettings game={game} table={table} />
        <SeatList sitting={sitting} />
        {held ? <RenameForm game={game.name} held={held} /> : <JoinForm sitting={sitting} />}
        <InviteLink matchID={table.matchID} />
      </div>
    </Dialog>
  );
}
