import { BookOpen, LogOut, Maximize, Users } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import { Button, Dialog } from '../../ui';
import { ChatButton } from '../chat/ChatButton';
import type { ChatLink } from '../chat/useChat';
import { leaveTable } from '../api';
import type { HeldSeat } from '../../protocol';
import { Logo } from '../parts/Logo';
import { SettingsButton } from '../parts/SettingsButton';
import { useAction } from '../useAction';
import { SeatsDialog } from './SeatsDialog';
import { isHeldByPerson } from './seating';
import type { TableSession } from './session';
import styles from './TableMenu.module.css';

interface TableMenuProps {
  session: TableSession;
  /** `null` where the page shows the chat itself. */
  chat: ChatLink | null;
  openRules(): void;
}

const toggleFullScreen = () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();

export function TableMenu({ session, chat, openRules }: TableMenuProps) {
  const { t } = useTranslation();
  const [dialog, setDialog] = useState<'seats' | 'leave' | null>(null);
  const { held, table, isScreen } = session;
  const close = () => setDialog(null);
  const quiet = { variant: 'quiet', size: 'sm' } as const;

  return (
    <nav className={styles.menu} aria-label={t('menu')}>
      <Logo />
      {!held && !isScreen && table.started && (
        <span className={styles.watching}>{t('watching')}</span>
      )}
      <Button {...quiet} icon={BookOpen} aria-label={t('rules.menu')} onPress={() => openRules()} />
      <Button
        {...quiet}
        icon={Users}
        aria-label={t('seats.open')}
        onPress={() => setDialog('seats')}
      />
      {isScreen && document.fullscreenEnabled && (
        <Button
          {...quiet}
          icon={Maximize}
          aria-label={t('table:screen.fullScreen')}
          onPress={toggleFullScreen}
        />
      )}
      {chat && <ChatButton chat={chat} />}
      <SettingsButton />
      {held && !table.finished && (
        <Button
          {...quiet}
          icon={LogOut}
          aria-label={t('leave.open')}
          onPress={() => setDialog('leave')}
        />
      )}
      {dialog === 'seats' && <SeatsDialog session={session} onClose={close} />}
      {dialog === 'leave' && held && <LeaveDialog session={session} held={held} onClose={close} />}
    </nav>
  );
}

interface LeaveDialogProps {
  session: TableSession;
  held: HeldSeat;
  onClose(): void;
}

function LeaveDialog({ session: { table }, held, onClose }: LeaveDialogProps) {
  const { t } = useTranslation();
  const [, navigate] = useLocation();
  const { run } = useAction();
  function consequence() {
    if (table.hasScreen) return t('table:phone.leave');
    if (table.seats.filter(isHeldByPerson).length === 1) return t('leave.last');
    return t(table.started ? 'leave.midGame' : 'leave.others');
  }
  const leave = () =>
    run(async () => {
      await leaveTable(table, held);
      navigate('/');
    });

  return (
    <Dialog
      size="sm"
      title={t('leave.title')}
      onClose={onClose}
      footer={
        <>
          <Button onPress={() => navigate('/')}>{t('leave.keep')}</Button>
          <Button variant="danger" onPress={leave}>
            {t('leave.confirm')}
          </Button>
        </>
      }
    >
      <p>{consequence()}</p>
    </Dialog>
  );
}
