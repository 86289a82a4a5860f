// The notices below a table that are about keeping seats, and getting them back.
import { KeyRound } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import * as z from 'zod/mini';
import type { HeldSeat, SeatRequest } from '../../protocol';
import { Button } from '../../ui';
import { localeFor, sayTime } from '../../ui/say-time';
import { rowsOf, Stored, useStored } from '../../ui/stored';
import { Note } from '../parts/Card';
import { Notice } from '../table/Notice';
import type { TableSession } from '../table/session';
import { useAction } from '../useAction';
import { LinkOffer } from './LinkOffer';
import { LostSeatNotice } from './LostSeatNotice';
import { answerRequest } from './seat-requests';

const MOST_READ = 50;

/** The times of the handovers whose notices were dismissed here. */
const storedRead = new Stored('handoversRead', rowsOf(z.number()), []);

function HandoverNotice({ name, at }: { name: string; at: number }) {
  const { t, i18n } = useTranslation('person');
  const read = useStored(storedRead);
  if (read.includes(at)) return null;
  return (
    <Notice
      role="status"
      icon={KeyRound}
      text={t('lost.handedOver', { name, time: sayTime(at, localeFor(i18n.language)) })}
      onDismiss={() => storedRead.write([at, ...read].slice(0, MOST_READ))}
    />
  );
}

interface RequestProps {
  request: SeatRequest;
  name: string;
  held: HeldSeat;
}

function RequestNotice({ request: { number, approvedBy, needed }, name, held }: RequestProps) {
  const { t } = useTranslation('person');
  const { run } = useAction();
  const answer = (approve: boolean) => () => run(() => answerRequest(held, number, approve));
  const isWaiting = approvedBy.includes(Number(held.playerID)) && approvedBy.length < needed;
  return (
    <Notice
      role="status"
      icon={KeyRound}
      text={t('request.text', { name, number })}
      detail={<Note>{isWaiting ? t('request.waiting') : t('request.check', { name })}</Note>}
    >
      {!isWaiting && (
        <Button variant="primary" size="sm" onPress={answer(true)}>
          {t('request.approve')}
        </Button>
      )}
      <Button size="sm" onPress={answer(false)}>
        {t('request.refuse')}
      </Button>
    </Notice>
  );
}

/** The personal link is offered while the player is idle, since a phone's board needs the room. */
export function SeatNotices({ session, isIdle }: { session: TableSession; isIdle: boolean }) {
  const { table, held, seat, isScreen } = session;
  // One at a time, or strangers' requests could cover a phone's board.
  const request =
    table.seatRequests.findLast(({ approvedBy }) => !approvedBy.includes(seat!)) ??
    table.seatRequests.at(0);
  return (
    <>
      {table.seats.map(
        ({ name, handedOverAt: at }) => at && <HandoverNotice key={at} name={name!} at={at} />,
      )}
      {held && request && (
        <RequestNotice
          key={request.number}
          {...{ request, held }}
          name={table.seats[request.seat].name!}
        />
      )}
      {held && isIdle && !request && table.slow && !table.finished && <LinkOffer asNotice />}
      {/* A screen frees the seat of a lost phone itself. */}
      {!held && !isScreen && !table.hasScreen && !table.finished && (
        <LostSeatNotice table={table} />
      )}
    </>
  );
}
