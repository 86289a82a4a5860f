import { GraduationCap } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { GAME_UIS } from '../games';
import { titleOf } from '../parts/settings';
import styles from './Welcome.module.css';

export function Welcome() {
  const { t } = useTranslation();
  return (
    <section className={styles.welcome} aria-label={t('home.learn')}>
      <GraduationCap size={28} aria-hidden />
      <p>
        <strong>{t('home.welcome.title')}</strong> {t('home.welcome.text')}
      </p>
      <div className={styles.lessons}>
        {GAME_UIS.map(({ name }) => (
          <Link key={name} href={`/learn/${name}`}>
            {t('home.welcome.start', { game: titleOf(t, name) })}
          </Link>
        ))}
      </div>
    </section>
  );
}
