import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CloseButton } from '../../ui';
import styles from './Notice.module.css';

interface NoticeProps {
  role: 'alert' | 'status' | 'timer';
  icon: LucideIcon;
  text: ReactNode;
  /** What to know before pressing one of the buttons. */
  detail?: ReactNode;
  /** The notice's buttons. */
  children?: ReactNode;
  onDismiss?(): void;
}

export function Notice({ role, icon: Icon, text, detail, children, onDismiss }: NoticeProps) {
  const { t } = useTranslation();
  return (
    <div className={styles.notice} role={role}>
      <p>
        <Icon size={18} aria-hidden />
        {text}
      </p>
      {detail}
      <div className={styles.buttons}>
        {children}
        {onDismiss && <CloseButton label={t('ui:dismiss')} onPress={onDismiss} />}
      </div>
    </div>
  );
}
