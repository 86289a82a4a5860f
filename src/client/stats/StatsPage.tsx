import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { Button } from '../../ui';
import { useStored } from '../../ui/stored';
import { clearAttempts } from '../daily/attempts';
import { useAttempts } from '../daily/useAttempts';
import { GAME_UIS } from '../games';
import { Note, Card } from '../parts/Card';
import { ConfirmDialog } from '../parts/ConfirmDialog';
import { Page } from '../parts/Page';
import { PageHeading } from '../parts/PageHeading';
import { noteStatsChange } from '../person/stored-person';
import { useQuery } from '../useQuery';
import { fetchMyGames } from '../seat-sync';
import { storedSeats } from '../stored-seats';
import { totalOf } from './breakdown';
import { DailyResults } from './DailyResults';
import { GameStats } from './GameStats';
import styles from './stats.module.css';
import { clearTallies, storedStats } from './tallies';

export default function StatsPage() {
  const { t } = useTranslation('stats');
  const { tallies } = useStored(storedStats);
  const { attempts, streaks, today } = useAttempts();
  const [isClearing, setClearing] = useState(false);
  // `fetchMyGames` counts the online games that have ended since the last visit.
  useQuery(['my games', useStored(storedSeats).length], fetchMyGames);

  const { games, wins } = totalOf(tallies);
  const figures = {
    games,
    wins,
    rate: t('percent', { rate: wins / games }),
    streak: streaks.longest,
  };
  function clear() {
    clearTallies();
    clearAttempts(today);
    noteStatsChange({ clearedOn: today });
    setClearing(false);
  }

  return (
    <Page title={t('title')}>
      <PageHeading title={t('title')}>
        {' '}
        {games > 0 && (
          <Button variant="quiet" size="sm" icon={Trash2} onPress={() => setClearing(true)}>
            {t('clear.open')}
          </Button>
        )}
      </PageHeading>
      {games === 0 ? (
        <Card title={t('empty.title')}>
          <p>{t('empty.text')}</p>
          <p className={styles.ways}>
            <Link href="/">{t('empty.play')}</Link>
            <Link href="/daily">{t('daily.today')}</Link>
          </p>
        </Card>
      ) : (
        <>
          <dl className={styles.figures}>
            {Object.entries(figures).map(([figure, value]) => (
              <div key={figure}>
                <dt>{t(`figure.${figure}`)}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
          <div className={styles.games}>
            {GAME_UIS.map((game) => (
              <GameStats
                key={game.name}
                game={game}
                tallies={tallies.filter((tally) => tally.game === game.name)}
              />
            ))}
          </div>
          <DailyResults attempts={attempts} />
        </>
      )}
      <Note>{t('whatCounts')}</Note>
      {isClearing && (
        <ConfirmDialog
          title={t('clear.title')}
          text={t('clear.text')}
          confirm={t('clear.confirm')}
          onConfirm={clear}
          onClose={() => setClearing(false)}
        />
      )}
    </Page>
  );
}
