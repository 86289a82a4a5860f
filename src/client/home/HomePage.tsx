import { useTranslation } from 'react-i18next';
import { GAME_UIS } from '../games';
import { Page } from '../parts/Page';
import { GameCard } from './GameCard';
import { Globe } from './Globe';
import styles from './HomePage.module.css';
import { OpenTables, YourTables } from './TableLists';

export function HomePage() {
  const { t } = useTranslation();
  return (
    <Page title={t('home.title')}>
      <div className={styles.hero}>
        <Globe className={styles.globe} />
        <h1>
          {t('home.headline')} <em>{t('home.headlineEnd')}</em>
        </h1>
        <p>{t('home.pitch')}</p>
      </div>
      <div className={styles.columns}>
        {GAME_UIS.map((game) => (
          <GameCard key={game.name} game={game} />
        ))}
      </div>
      <div className={styles.columns}>
        <YourTables />
        <OpenTables />
      </div>
    </Page>
  );
}
