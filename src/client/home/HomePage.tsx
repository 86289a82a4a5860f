import { lazy, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { useStored } from '../../ui/stored';
import { GAME_UIS } from '../games';
import { AppButtons } from '../local/AppButtons';
import { useSavedGames } from '../local/saved-games';
import { storedSeats } from '../stored-seats';
import { Page } from '../parts/Page';
import { storedLosses, storedPerson, usePersonID } from '../person/stored-person';
import { UNREACHABLE } from '../problems';
import { useQuery } from '../useQuery';
import { GameCard } from './GameCard';
import { Globe } from './Globe';
import styles from './HomePage.module.css';
import { MoreLinks } from './MoreLinks';
import { OfflineNotice, useHasNetwork } from './Offline';
import { OpenTables } from './OpenTables';
import { useOpenTables } from './useOpenTables';
import { Welcome } from './Welcome';

const MyGroups = lazy(() => import('../groups/MyGroups'));
const PersonNotices = lazy(() => import('../person/PersonNotices'));
const MyGames = lazy(() => import('./MyGames'));
const SavedGames = lazy(() => import('../local/SavedGames'));

const REFRESH = 5000;

/** A browser with no seat is spared the code. */
const fetchMyGames = async () =>
  storedSeats.read().length > 0 ? (await import('../seat-sync')).fetchMyGames() : [];

export function HomePage() {
  const { t } = useTranslation();
  const listing = useOpenTables();
  const isOnline = useHasNetwork() && listing.problem !== UNREACHABLE;
  const saves = useSavedGames();
  const personID = usePersonID();
  const seats = useStored(storedSeats);
  const isShutOut = useStored(storedPerson)?.isShutOut;
  const hasLostSeat = useStored(storedLosses).length > 0;
  const isNewcomer = saves.length === 0 && seats.length === 0;
  const myGames = useQuery(['my games', seats.length], fetchMyGames, {
    refresh: REFRESH,
    whileHidden: true,
  });
  const isAwaited = myGames.value?.some(({ yourMove }) => yourMove);
  const isMidGame =
    saves.some(({ save }) => save && !save.outcome) ||
    myGames.value?.some(({ table }) => !table.finished);
  const hasGames = Boolean(myGames.value?.length || myGames.problem);
  const ownGames = (
    <>
      <Suspense>{isOnline && hasGames && <MyGames {...myGames} />}</Suspense>
      <Suspense>{saves.length > 0 && <SavedGames />}</Suspense>
    </>
  );
  return (
    <Page title={t(isAwaited ? 'yourMove' : 'home.title')} actions={<AppButtons />}>
      <div className={styles.hero} data-returning={seats.length > 0}>
        <Globe className={styles.globe} />
        <h1>
          {t('home.headline')} <em>{t('home.headlineEnd')}</em>
        </h1>
        <p>{t('home.pitch')}</p>
      </div>
      {!isOnline && <OfflineNotice />}
      <Suspense>{(isShutOut || hasLostSeat) && <PersonNotices />}</Suspense>
      {isNewcomer && <Welcome />}
      <div className={styles.lists}>
        {isMidGame && ownGames}
        <Suspense>{isOnline && personID && <MyGroups />}</Suspense>
      </div>
      <div className={styles.columns}>
        {GAME_UIS.map((game) => (
          <GameCard key={game.name} {...{ game, isOnline }} />
        ))}
      </div>
      <MoreLinks />
      <div className={styles.lists}>
        {!isMidGame && ownGames}
        {isOnline && <OpenTables {...listing} />}
      </div>
    </Page>
  );
}
