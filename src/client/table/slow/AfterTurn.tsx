import { ArrowRight } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import { Button } from '../../../ui';
import { tablePath } from '../../api';
import { byUrgency } from '../../home/standing';
import { NotifyButton, useWillBeTold } from '../../parts/turnAlerts';
import { fetchMyGames } from '../../seat-sync';
import { useQuery } from '../../useQuery';

const REFRESH = 60_000;

/** Promises a notice only where one will come. */
export function MayClose() {
  const { t } = useTranslation('table');
  return <small>{t(useWillBeTold() ? 'slow.willTell' : 'slow.mayClose')}</small>;
}

/** What to do while a table waits for others: be told of one's move, and go on to another table. */
export function NextSteps({ matchID }: { matchID: string }) {
  const { t } = useTranslation('table');
  const [, navigate] = useLocation();
  const willBeTold = useWillBeTold();
  const { value: games = [] } = useQuery('my games', fetchMyGames, { refresh: REFRESH });
  const waiting = games.filter((game) => game.yourMove && game.matchID !== matchID).sort(byUrgency);
  return (
    <>
      {!willBeTold && <NotifyButton />}
      {waiting.length > 0 && (
        <Button
          size="sm"
          variant="primary"
          icon={ArrowRight}
          onPress={() => navigate(tablePath(waiting[0].matchID))}
        >
          {t('slow.next', { count: waiting.length })}
        </Button>
      )}
    </>
  );
}
