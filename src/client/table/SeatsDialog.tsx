import { Smartphone } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, Dialog } from '../../ui';
import { TableButtons } from '../groups/TableButtons';
import { TableNoticeSettings } from '../notices/NoticeSettings';
import { TableSettings } from '../parts/TableSettings';
import { JoinForm, RenameForm } from './nameForms';
import { SeatList } from './SeatList';
import styles from './SeatsDialog.module.css';
import { Invite, SeatLink } from './sharing';
import type { TableSession } from './session';

export function SeatsDialog({ session, onClose }: { session: TableSession; onClose(): void }) {
  const { t } = useTranslation();
  const { game, table, held, isScreen } = session;
  const [isMoving, setMoving] = useState(false);
  if (isMoving && held) {
    return (
      <Dialog title={t('device.open')} onClose={onClose}>
        <div className={styles.sections}>
          <SeatLink held={held} />
        </div>
      </Dialog>
    );
  }
  const footer = held && (
    <Button size="sm" icon={Smartphone} onPress={() => setMoving(true)}>
      {t('device.open')}
    </Button>
  );
  return (
    <Dialog key="seats" title={t('seats.open')} onClose={onClose} footer={footer}>
      <div className={styles.sections}>
        <TableSettings game={game} table={table} />
        <SeatList session={session} onReleased={onClose} />
        {held ? <RenameForm game={game.name} held={held} /> : <JoinForm session={session} />}
        {held && <TableNoticeSettings table={table} held={held} />}
        {(isScreen || !table.hasScreen) && <Invite table={table} />}
        {held && <TableButtons table={table} held={held} />}
      </div>
    </Dialog>
  );
}
