import { Bot } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Draft } from '../../games/core';
import { Button, useCompact, type BoardProps } from '../../ui';
import { ChatCard } from '../chat/ChatCard';
import type { ChatLink } from '../chat/useChat';
import { useRememberedSeat } from '../memory';
import { Aside, Card } from '../parts/Card';
import { Page } from '../parts/Page';
import { PageHeading } from '../parts/PageHeading';
import prose from '../parts/Prose.module.css';
import { titleOf } from '../parts/settings';
import { TableSettings } from '../parts/TableSettings';
import { useIsRemoved } from '../removals';
import { JoinForm } from './nameForms';
import { RoleDraft } from './RoleDraft';
import { sayPick, sayWait } from './room-words';
import styles from './Room.module.css';
import { SeatList } from './SeatList';
import { Invite } from './sharing';
import { emptySeats, type Sitting } from './sitting';
import { useBots } from './useBots';

interface RoomProps {
  sitting: Sitting;
  /** `null` if the roles were settled when the table was made. */
  draft: Draft | null;
  play: BoardProps['play'];
  menu: ReactNode;
  chat: ChatLink;
  isAwaited: boolean;
}

/** A table before its game: seats fill up, and roles are chosen. */
export function Room({ sitting, draft, play, menu, chat, isAwaited }: RoomProps) {
  const { t } = useTranslation();
  const bots = useBots(sitting);
  const { game, table, seats, seat } = sitting;
  const empty = emptySeats(seats);
  const title = titleOf(t, game.name);
  const expected = table.seats.flatMap(({ keptFor }) => keptFor ?? []);
  // The big screen shows who has come, so a phone leads with the roles.
  const seatsLast = useCompact() && table.hasScreen && seat !== null && draft !== null;

  const isRemoved = useIsRemoved(table);
  const isInvited = useRememberedSeat(table.matchID)?.isInvited;

  function status() {
    if (seat === null && isRemoved) return t('seats.removed');
    if (seat === null && (isInvited || empty.length > expected.length)) return t('room.invited');
    if (seat !== null && draft?.picks[seat] === null) return t('room.yourPick');
    return sayWait(t, sitting, draft);
  }

  const seatsCard = (
    <Card
      title={t('seats.title')}
      actions={
        bots &&
        empty.length > 1 && (
          <Button variant="quiet" size="sm" icon={Bot} onPress={() => bots.add(empty)}>
            {t('seats.fill', { count: empty.length })}
          </Button>
        )
      }
    >
      {seat === null && <JoinForm sitting={sitting} />}
      <SeatList
        sitting={sitting}
        noteOn={draft ? (picker) => sayPick(t, game, draft.picks[picker]) : undefined}
        isArrangeable
      />
      {seat !== null && !table.hasScreen && <Invite table={table} />}
    </Card>
  );

  return (
    <Page title={isAwaited ? t('yourMove') : title} menu={menu}>
      <PageHeading title={title} status={status()}>
        {' '}
        <TableSettings game={game} table={table} />
      </PageHeading>
      <div className={styles.columns} data-single={seatsLast}>
        {!seatsLast && seatsCard}
        <div className={styles.stack}>
          {draft ? (
            <RoleDraft sitting={sitting} draft={draft} play={play} />
          ) : (
            <Card title={t('room.meanwhile')}>
              <Aside>{t('room.dealt')}</Aside>
              <Primer game={game} />
            </Card>
          )}
          {seatsLast && seatsCard}
          <ChatCard chat={chat} />
        </div>
      </div>
    </Page>
  );
}

/** Something to read while the others arrive. */
function Primer({ game }: Pick<Sitting, 'game'>) {
  return (
    <div className={styles.primer} tabIndex={0}>
      <article className={prose.prose}>
        <game.Rules />
      </article>
    </div>
  );
}
