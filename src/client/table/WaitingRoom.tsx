import { Bot } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Draft } from '../../games/core';
import { Button, useCompact, type BoardProps, type SettingsLink } from '../../ui';
import { ChatCard } from '../chat/ChatCard';
import type { ChatLink } from '../chat/useChat';
import { TableNoticeSettings } from '../notices/NoticeSettings';
import { useRememberedSeat } from '../stored-seats';
import { Note, Card } from '../parts/Card';
import { Page } from '../parts/Page';
import { PageHeading } from '../parts/PageHeading';
import prose from '../parts/Prose.module.css';
import { titleOf } from '../parts/settings';
import { TableSettings } from '../parts/TableSettings';
import { useIsRemoved } from '../removals';
import { JoinForm } from './nameForms';
import { RoleDraft } from './RoleDraft';
import { sayPick, sayWait } from './room-words';
import styles from './WaitingRoom.module.css';
import { SeatList } from './SeatList';
import { Invite } from './sharing';
import { emptySeats } from './seating';
import type { TableSession } from './session';
import { SlowCard } from './slow/SlowCard';
import { useBots } from './useBots';

interface WaitingRoomProps {
  session: TableSession;
  /** `null` if the roles were settled when the table was made. */
  draft: Draft | null;
  play: BoardProps['play'];
  menu: ReactNode;
  chat: ChatLink;
  isAwaited: boolean;
  settings?: SettingsLink;
}

/** A table before its game: seats fill up, and roles are chosen. */
export function WaitingRoom(props: WaitingRoomProps) {
  const { session, draft, play, menu, chat, isAwaited, settings } = props;
  const { t } = useTranslation();
  const bots = useBots(session);
  const { game, table, seats, seat } = session;
  const empty = emptySeats(seats);
  const title = titleOf(t, game.name);
  const expected = table.seats.flatMap(({ keptFor }) => keptFor ?? []);
  // Whoever fills the open seats does not mean to give away those that are kept.
  const open = empty.filter((each) => !table.seats[each].keptFor);
  const fillable = open.length > 0 ? open : empty;
  // The big screen shows who has come, so a phone leads with the roles.
  const seatsLast = useCompact() && table.hasScreen && seat !== null && draft !== null;

  const isRemoved = useIsRemoved(table);
  const isInvited = useRememberedSeat(table.matchID)?.isInvited;

  function status() {
    if (seat === null && isRemoved) return t('seats.removed');
    if (seat === null && (isInvited || empty.length > expected.length)) return t('room.invited');
    if (seat !== null && draft?.picks[seat] === null) return t('room.yourPick');
    return sayWait(t, session, draft);
  }

  const seatsCard = (
    <Card
      title={t('seats.title')}
      actions={
        bots &&
        fillable.length > 1 && (
          <Button variant="quiet" size="sm" icon={Bot} onPress={() => bots.add(fillable)}>
            {t('seats.fill', { count: fillable.length })}
          </Button>
        )
      }
    >
      {seat === null && <JoinForm session={session} />}
      <SeatList
        session={session}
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
          {table.slow && <SlowCard {...{ game, settings }} />}
          {draft ? (
            <RoleDraft session={session} draft={draft} play={play} />
          ) : (
            <Card title={t('room.meanwhile')}>
              <Note>{t('room.dealt')}</Note>
              <RulesPreview game={game} />
            </Card>
          )}
          {seatsLast && seatsCard}
          {table.slow && session.held && (
            <Card title={t('notices:title')}>
              <TableNoticeSettings table={table} held={session.held} />
            </Card>
          )}
          <ChatCard chat={chat} />
        </div>
      </div>
    </Page>
  );
}

/** The rules, to read while the other players arrive. */
function RulesPreview({ game }: Pick<TableSession, 'game'>) {
  return (
    <div className={styles.rules} tabIndex={0}>
      <article className={prose.prose}>
        <game.Rules />
      </article>
    </div>
  );
}
