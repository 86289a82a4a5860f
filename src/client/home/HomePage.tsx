import { useTranslation } from 'react-i18next';
import { GAME_UIS } from '../games';
import { Page } from '../parts/Page';
import { useFetched } from '../requests';
import { fetchMyGames } from '../seats';
import { GameCard } from './GameCard';
import { Globe } from './Globe';
import styles from './HomePage.module.css';
import { MyGames } from './MyGames';
import { OpenTables } from './OpenTables';

const REFRESH = 5000;

export function HomePage() {
  const { t } = useTranslation();
  const myGames = useFetched(fetchMyGames, REFRESH);
  const isAwaited = myGames.value?.some(({ yourMove }) => yourMove);
  return (
    <Page title={t(isAwaited ? 'yourMove' : 'home.title')}>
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
      <div className={styles.lists}>
        <MyGames {...myGames} />
        <OpenTables />
      </div>
    </Page>
  );
}
