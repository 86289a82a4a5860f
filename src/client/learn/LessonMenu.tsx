import { BookOpen, LogOut, RotateCcw } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import { Button } from '../../ui';
import { ConfirmDialog } from '../parts/ConfirmDialog';
import { Logo } from '../parts/Logo';
import { SettingsButton } from '../parts/SettingsButton';
import styles from '../table/TableMenu.module.css';

const QUIET = { variant: 'quiet', size: 'sm' } as const;

export function LessonMenu({ openRules, restart }: { openRules(): void; restart(): void }) {
  const { t } = useTranslation('learn');
  const { t: tClient } = useTranslation();
  const [, navigate] = useLocation();
  const [isAsking, setAsking] = useState(false);
  const close = () => setAsking(false);

  return (
    <nav className={styles.menu} aria-label={tClient('menu')}>
      <Logo />
      <Button {...QUIET} icon={BookOpen} aria-label={tClient('rules.menu')} onPress={openRules} />
      <Button
        {...QUIET}
        icon={RotateCcw}
        aria-label={t('restart.open')}
        onPress={() => setAsking(true)}
      />
      <SettingsButton />
      <Button {...QUIET} icon={LogOut} aria-label={t('leave')} onPress={() => navigate('/')} />
      {isAsking && (
        <ConfirmDialog
          title={t('restart.title')}
          text={t('restart.text')}
          confirm={t('restart.open')}
          cancel={t('restart.cancel')}
          variant="primary"
          onConfirm={restart}
          onClose={close}
        />
      )}
    </nav>
  );
}
