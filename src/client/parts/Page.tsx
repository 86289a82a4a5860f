import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { Logo } from './Logo';
import styles from './Page.module.css';
import { ThemeButton } from './theme';
import { useTitle } from './useTitle';

interface PageProps {
  title: string;
  /** Takes the place of the usual header's content. */
  menu?: ReactNode;
  children: ReactNode;
}

/** The frame of every page but a board. */
export function Page({ title, menu, children }: PageProps) {
  const { t } = useTranslation();
  useTitle(title);
  return (
    <div className={styles.page}>
      <header className={styles.header}>
        {menu ?? (
          <>
            <Logo />
            <ThemeButton />
          </>
        )}
      </header>
      <main className={styles.main}>{children}</main>
      <footer className={styles.footer}>
        <p>{t('unofficial')}</p>
        <Link href="/credits">{t('credits.title')}</Link>
      </footer>
    </div>
  );
}
