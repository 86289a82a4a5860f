import type { ReactNode } from 'react';
import styles from './PageHeading.module.css';

interface PageHeadingProps {
  title: string;
  subtitle?: string;
  /** In place of a subtitle, for a line that changes. Screen readers say each change. */
  status?: string;
  /** Shown beside the title. */
  children?: ReactNode;
}

export function PageHeading({ title, subtitle, status, children }: PageHeadingProps) {
  return (
    <div className={styles.heading}>
      <div>
        <h1>{title}</h1>
        {subtitle && <p>{subtitle}</p>}
        {status !== undefined && <p role="status">{status}</p>}
      </div>
      {children}
    </div>
  );
}
