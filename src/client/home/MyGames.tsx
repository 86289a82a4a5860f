import { MessageCircle } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { Button } from '../../ui';
import { useMuted } from '../chat/useMuted';
import { Note, Card } from '../parts/Card';
import { titleOf } from '../parts/settings';
import { NotifyButton, TurnAlert } from '../parts/turnAlerts';
import { sayProblem } from '../problems';
import type { Query } from '../useQuery';
import type { MyGame } from '../seat-sync';
import { useServerTime } from '../time';
import { FinishedRow } from './FinishedRow';
import { byUrgency, sayStanding } from './standing';
import styles from './TableLists.module.css';
import { TableRow } from './TableRow';

const ROWS_AT_A_TIME = 5;

function progressOf({ table: { started, groupID }, yourMove, mayReturn, isInvited }: MyGame) {
  if (isInvited) return groupID ? 'next' : 'invited';
  if (mayReturn) return 'left';
  if (yourMove) return 'yourMove';
  return started ? 'playing' : 'waiting';
}

function Standing({ game }: { game: MyGame }) {
  const { t } = useTranslation();
  const parts = sayStanding(t, game, useServerTime());
  const { hears } = useMuted();
  const count = game.unreadFrom?.filter(hears).length;
  return (
    <p className={styles.standing}>
      {parts.length > 0 && <span>{parts.join(' · ')}</span>}
      {!!count && (
        <b>
          <MessageCircle size={14} aria-hidden /> {t('tables.unread', { count })}
        </b>
      )}
    </p>
  );
}

export default function MyGames({ value: games = [], problem }: Query<MyGame[]>) {
  const { t } = useTranslation();
  const [rows, setRows] = useState(ROWS_AT_A_TIME);
  const sorted = games.toSorted(byUrgency);
  const awaiting = games.filter(({ yourMove }) => yourMove);
  const shown = Math.max(rows, awaiting.length);
  return (
    <Card title={t('tables.yours')} actions={<NotifyButton />}>
      {problem && <Note>{sayProblem(problem)}</Note>}
      <ul className={styles.list}>
        {sorted
          .slice(0, shown)
          .map((game) =>
            game.table.finished ? (
              <FinishedRow key={game.matchID} table={game.table} />
            ) : (
              <TableRow
                key={game.matchID}
                table={game.table}
                status={t(`tables.${progressOf(game)}`)}
                isUrgent={game.yourMove}
                detail={<Standing game={game} />}
              />
            ),
          )}
      </ul>
      {games.length > shown && (
        <Button variant="quiet" size="sm" onPress={() => setRows(shown + ROWS_AT_A_TIME)}>
          {t('tables.older')}
        </Button>
      )}
      {games.length <= shown && games.some(({ table }) => table.finished) && (
        <Link href="/me">{t('tables.history')}</Link>
      )}
      {awaiting.map(({ matchID, table }) => (
        <TurnAlert key={matchID} matchID={matchID} game={titleOf(t, table.game)} />
      ))}
    </Card>
  );
}
