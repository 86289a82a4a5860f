import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { SkipLink } from '../../ui/SkipLink';
import { localStore } from '../../ui/storage';
import { useArrivalFocus } from '../../ui/useArrivalFocus';
import { useFocusRescue } from '../../ui/useFocusRescue';
import { Logo } from './Logo';
import styles from './Page.module.css';
import { SettingsButton } from './SettingsButton';
import { useTitle } from './useTitle';

interface PageProps {
  title: string;
  /** Takes the place of the usual header's content. */
  menu?: ReactNode;
  /** More controls for the usual header. */
  actions?: ReactNode;
  children: ReactNode;
}

/** The frame of every page but a board. */
export function Page({ title, menu, actions, children }: PageProps) {
  const { t } = useTranslation();
  const main = useArrivalFocus();
  useFocusRescue(main);
  useTitle(title);
  return (
    <div className={styles.page}>
      <SkipLink target="content">{t('skip')}</SkipLink>
      <header className={styles.header}>
        {menu ?? (
          <>
            <Logo />
            {actions}
            <SettingsButton labeled />
          </>
        )}
      </header>
      <main ref={main} id="content" className={styles.main} tabIndex={-1}>
        {/* A page with a menu is a table, which has a notice of its own. */}
        {!menu && localStore.isBlocked && <p className={styles.blocked}>{t('siteDataBlocked')}</p>}
        {children}
      </main>
      <footer className={styles.footer}>
        <p>{t('unofficial')}</p>
        <Link href="/credits">{t('credits.title')}</Link>
      </footer>
    </div>
  );
}
