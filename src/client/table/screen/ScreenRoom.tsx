import { Bot } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Draft } from '../../../games/core';
import { Button } from '../../../ui';
import { Note, Card } from '../../parts/Card';
import { Page } from '../../parts/Page';
import { PageHeading } from '../../parts/PageHeading';
import { titleOf } from '../../parts/settings';
import { TableSettings } from '../../parts/TableSettings';
import { sayPick, sayWait } from '../room-words';
import { SeatList } from '../SeatList';
import { emptySeats, isHeldByPerson } from '../seating';
import type { TableSession } from '../session';
import { useBots } from '../useBots';
import { JoinSign } from './JoinSign';
import styles from './screen.module.css';

interface ScreenRoomProps {
  session: TableSession;
  draft: Draft | null;
  menu: ReactNode;
}

/** The big screen before the game: how to join, and who has joined. */
export function ScreenRoom({ session, draft, menu }: ScreenRoomProps) {
  const { t } = useTranslation();
  const { t: tTable } = useTranslation('table');
  const bots = useBots(session);
  const { game, table, seats } = session;
  const empty = emptySeats(seats);
  const title = titleOf(t, game.name);
  const isInviting = table.seats.some(({ name, keptFor }) => !name && !keptFor);
  const status = isInviting
    ? tTable('screen.seatsFree', { count: empty.length })
    : sayWait(t, session, draft);

  return (
    <Page title={title} menu={menu}>
      <PageHeading title={title} status={status}>
        {' '}
        <TableSettings game={game} table={table} />
      </PageHeading>
      <div className={styles.room}>
        <Card title={tTable('screen.scan')}>
          <JoinSign table={table} />
        </Card>
        <Card title={t('seats.title')}>
          <SeatList
            session={session}
            noteOn={draft ? (seat) => sayPick(t, game, draft.picks[seat]) : undefined}
          />
          {bots && empty.length > 0 && (
            <Button
              variant="primary"
              size="lg"
              icon={Bot}
              whyNot={table.seats.some(isHeldByPerson) ? null : tTable('screen.nobodyYet')}
              onPress={() => bots.add(empty)}
            >
              {tTable('screen.fill')}
            </Button>
          )}
          <Note>{tTable(draft ? 'screen.rolesOnPhones' : 'screen.rolesDealt')}</Note>
        </Card>
      </div>
    </Page>
  );
}
