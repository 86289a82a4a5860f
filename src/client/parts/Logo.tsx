import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import styles from './Logo.module.css';

/** The logo's mark: an open ring round a dot, which is also a C. */
export function Mark({ size, className }: { size: number; className?: string }) {
  return (
    <svg viewBox="3 3 26 26" width={size} height={size} className={className} aria-hidden>
      <path
        d="M23.07 8.93A10 10 0 1 0 23.07 23.07"
        fill="none"
        stroke="var(--accent)"
        strokeWidth={2.4}
      />
      <g fill="var(--accent)">
        <circle cx={23.07} cy={8.93} r={2.7} />
        <circle cx={23.07} cy={23.07} r={2.7} />
        <circle cx={26} cy={16} r={1.3} />
      </g>
      <circle cx={16} cy={16} r={3.6} fill="var(--text)" />
    </svg>
  );
}

export function Logo() {
  const { t } = useTranslation();
  return (
    <Link href="/" className={styles.logo} aria-label={t('homeLink')}>
      <Mark size={26} />
      <span className={styles.word}>{t('name')}</span>
    </Link>
  );
}
