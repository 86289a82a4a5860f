import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { HeldSeat, TableInfo } from '../../protocol';
import { Note } from '../parts/Card';
import styles from './notices.module.css';
import NotifyButton, { useNoticeStatus } from './NotifyButton';
import { sendTestPush } from './subscription';
import { TestButton } from './TestButton';
import { WebhookForm } from './WebhookForm';

/** The switch with what it does on this device, and then `children`. */
export function NoticeSettings({ children }: { children?: ReactNode }) {
  const { t } = useTranslation('notices');
  const { isOn, push, status } = useNoticeStatus();
  return (
    <div className={styles.sections}>
      <div className={styles.section}>
        <h3>{t('device')}</h3>
        <p role="status" className={styles.status}>
          {status}
        </p>
        <div className={styles.buttons}>
          <NotifyButton isExplained />
          {isOn && push === 'on' && <TestButton label={t('test')} send={sendTestPush} />}
        </div>
      </div>
      {children}
    </div>
  );
}

export function TableNoticeSettings({ table, held }: { table: TableInfo; held: HeldSeat }) {
  const { t } = useTranslation('notices');
  const { matchID, playerID, credentials } = held;
  return (
    <NoticeSettings>
      {table.slow && table.groupID && <Note>{t('chat.ofGroup')}</Note>}
      {table.slow && !table.groupID && (
        <WebhookForm owner={`/tables/${matchID}`} proof={{ playerID, credentials }} />
      )}
    </NoticeSettings>
  );
}
