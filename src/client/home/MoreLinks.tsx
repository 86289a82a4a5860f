import {
  CalendarDays,
  ChartColumn,
  FolderOpen,
  Microscope,
  UsersRound,
  KeyRound,
} from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import styles from './MoreLinks.module.css';

const PAGES = {
  groups: UsersRound,
  daily: CalendarDays,
  stats: ChartColumn,
  analysis: Microscope,
  review: FolderOpen,
  me: KeyRound,
};

export function MoreLinks() {
  const { t } = useTranslation();
  return (
    <nav className={styles.links} aria-label={t('home.more.title')}>
      {Object.entries(PAGES).map(([page, Icon]) => (
        <Link key={page} href={`/${page}`} className={styles.link}>
          <Icon size={24} aria-hidden />
          <strong>{t(`home.more.${page}.label`)}</strong>
          <span>{t(`home.more.${page}.help`)}</span>
        </Link>
      ))}
    </nav>
  );
}
