import { BookOpen, GraduationCap, Users } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { GameUi } from '../../ui';
import { titleOf } from '../parts/settings';
import styles from './GameCard.module.css';
import { WaysToPlay } from './WaysToPlay';

export function GameCard({ game, isOnline }: { game: GameUi; isOnline: boolean }) {
  const { t } = useTranslation();
  const title = titleOf(t, game.name);
  return (
    <section className={styles.card} aria-label={title} data-testid={`game-${game.name}`}>
      <div className={styles.about}>
        <h2>{title}</h2>
        <p>{t(`${game.name}/lobby:tagline`)}</p>
      </div>
      <div className={styles.cover}>
        <game.Cover />
      </div>
      <p className={styles.facts}>
        <span>
          <Users size={15} aria-hidden />
          {t('home.players', game.seats)}
        </span>
        <Link href={`/learn/${game.name}`}>
          <GraduationCap size={15} aria-hidden />
          {t('home.learn')}
        </Link>
        <Link href={`/rules/${game.name}`}>
          <BookOpen size={15} aria-hidden />
          {t('rules.menu')}
        </Link>
      </p>
      <WaysToPlay {...{ game, isOnline }} />
    </section>
  );
}
