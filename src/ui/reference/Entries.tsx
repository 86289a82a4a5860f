import type { ReactNode } from 'react';
import styles from './Reference.module.css';

export interface Entry {
  sign: ReactNode;
  name: string;
  text: ReactNode;
  finePrint?: string;
}

/** Roles, events and the like, each beside its sign. */
export function Entries({ entries }: { entries: Entry[] }) {
  return (
    <ul className={styles.entries}>
      {entries.map(({ sign, name, text, finePrint }) => (
        <li key={name}>
          <span className={styles.sign}>{sign}</span>
          <strong>{name}</strong>
          <span>{text}</span>
          {finePrint && <small>{finePrint}</small>}
        </li>
      ))}
    </ul>
  );
}
