import type { ComponentProps, ReactNode } from 'react';
import { Dialog } from '../../../../ui';
import { useBoard } from '../context';
import styles from './dialogs.module.css';

/** A dialog that belongs to the selection: closing it is one step back. */
export function Sheet({
  lead,
  children,
  ...dialog
}: ComponentProps<typeof Dialog> & { lead?: string }) {
  const { dispatch } = useBoard();
  return (
    <Dialog {...dialog} onClose={() => dispatch({ type: 'cancel' })}>
      <div className={styles.sheet}>
        {lead && <p className={styles.lead}>{lead}</p>}
        {children}
      </div>
    </Dialog>
  );
}

export function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className={styles.section} aria-label={title}>
      <h3>{title}</h3>
      {children}
    </section>
  );
}
