import { useId, type ReactNode } from 'react';
import { classes } from './classes';
import styles from './Panel.module.css';

interface PanelProps {
  title: string;
  actions?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** A titled section of a board's side column. */
export function Panel({ title, actions, className, children }: PanelProps) {
  const titleId = useId();
  return (
    <section className={classes(styles.panel, className)} aria-labelledby={titleId} data-panel>
      <div className={styles.header}>
        <h2 id={titleId}>{title}</h2>
        {actions}
      </div>
      {children}
    </section>
  );
}
