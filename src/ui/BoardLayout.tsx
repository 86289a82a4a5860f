import { useId, type ReactNode } from 'react';
import styles from './BoardLayout.module.css';
import { classes } from './classes';

interface BoardLayoutProps {
  menu: ReactNode;
  status: ReactNode;
  side: ReactNode;
  dock: ReactNode;
  /** The stage. It has a definite size, and clips what overflows. */
  children: ReactNode;
}

/** Fills the window. On a narrow screen the parts stack, and the page scrolls. */
export function BoardLayout({ menu, status, side, dock, children }: BoardLayoutProps) {
  return (
    <main className={styles.layout} data-testid="board">
      <div className={styles.menu}>{menu}</div>
      <div className={styles.status}>{status}</div>
      <div className={styles.stage}>{children}</div>
      <div className={styles.dock}>{dock}</div>
      <div className={styles.side}>{side}</div>
    </main>
  );
}

interface PanelProps {
  title: string;
  actions?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Panel({ title, actions, className, children }: PanelProps) {
  const titleId = useId();
  return (
    <section className={classes(styles.panel, className)} aria-labelledby={titleId}>
      <div className={styles.panelHeader}>
        <h2 id={titleId}>{title}</h2>
        {actions}
      </div>
      {children}
    </section>
  );
}
