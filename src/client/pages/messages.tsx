// Pages that have only one thing to say.
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { Button } from '../../ui';
import { localStore } from '../../ui/storage';
import { Mark } from '../parts/Logo';
import { Page } from '../parts/Page';
import styles from './messages.module.css';

export function Message({ topic, children }: { topic: string; children?: ReactNode }) {
  const { t } = useTranslation();
  return (
    <Page title={t(`${topic}.title`)}>
      <div className={styles.message}>
        <Mark size={64} />
        <h1>{t(`${topic}.title`)}</h1>
        <p>{t(`${topic}.text`)}</p>
        {children}
        <Link href="/">{t('goHome')}</Link>
      </div>
    </Page>
  );
}

export const NotFound = () => <Message topic="notFound" />;
export const NoSuchTable = () => <Message topic="noTable" />;

export function Crashed() {
  const { t } = useTranslation();
  return (
    <Message topic={localStore.isBlocked ? 'crashed.unsaved' : 'crashed'}>
      <Button variant="primary" onPress={() => location.reload()}>
        {t('crashed.reload')}
      </Button>
    </Message>
  );
}

export function Loading({ text }: { text?: string }) {
  const { t } = useTranslation();
  return (
    <main className={styles.loading}>
      <Mark size={44} className={styles.turning} />
      <p role="status">{text ?? t('loading')}</p>
      {text && <Link href="/">{t('goHome')}</Link>}
    </main>
  );
}
