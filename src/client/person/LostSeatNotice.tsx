// For somebody who comes to a table without the key to their seat.
import { KeyRound } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { TableInfo } from '../../protocol';
import { Button, Dialog, toast } from '../../ui';
import { useStored } from '../../ui/stored';
import { Note } from '../parts/Card';
import { Notice } from '../table/Notice';
import { useAction } from '../useAction';
import { useQuery } from '../useQuery';
import styles from './person.module.css';
import { askForSeat, settleRequest, withdrawRequest } from './seat-requests';
import { storedRequests, type OwnRequest } from './stored-person';

function Waiting({ table, own }: { table: TableInfo; own: OwnRequest }) {
  const { t } = useTranslation('person');
  const { run, isBusy } = useAction();
  const open = table.seatRequests.find(({ number }) => number === own.number);
  useQuery(!open && !isBusy && ['seat request', own.number], async () => {
    const outcome = await settleRequest(own);
    if (outcome !== 'open') toast(t(`lost.${outcome}`));
  });
  const count = open ? Math.max(1, open.needed - open.approvedBy.length) : 1;
  return (
    <Notice role="status" icon={KeyRound} text={t('lost.waiting', { number: own.number, count })}>
      <Button size="sm" onPress={() => run(() => withdrawRequest(own))}>
        {t('client:cancel')}
      </Button>
    </Notice>
  );
}

export function LostSeatNotice({ table }: { table: TableInfo }) {
  const { t } = useTranslation('person');
  const own = useStored(storedRequests).find(({ matchID }) => matchID === table.matchID);
  const [state, setState] = useState<'offered' | 'open' | 'dismissed'>('offered');
  const { run } = useAction();
  if (own) return <Waiting table={table} own={own} />;
  // A person for whom a bot stands in has a `standInAt`, and a bot's own seat has none.
  const absent = [...table.seats.entries()].filter(([, { name, bot, connected, standInAt }]) =>
    bot ? standInAt !== undefined : name && !connected,
  );
  const isFull = table.started || table.seats.every(({ name }) => name);
  if (absent.length === 0 || !isFull || state === 'dismissed') return null;

  const ask = (seat: number) => askForSeat(table.matchID, seat).then(() => setState('offered'));
  return (
    <Notice
      role="status"
      icon={KeyRound}
      text={t('lost.offer')}
      onDismiss={() => setState('dismissed')}
    >
      <Button size="sm" onPress={() => setState('open')}>
        {t('lost.open')}
      </Button>
      {state === 'open' && (
        <Dialog size="sm" title={t('lost.open')} onClose={() => setState('offered')}>
          <div className={styles.stack}>
            <p>{t('lost.withLink')}</p>
            <Link href="/me">{t('enter.link')}</Link>
            <p>{t('lost.without')}</p>
            {absent.map(([seat, { name }]) => (
              <Button key={seat} onPress={() => run(() => ask(seat))}>
                {t('lost.ask', { name })}
              </Button>
            ))}
            <Note>{t('lost.help')}</Note>
          </div>
        </Dialog>
      )}
    </Notice>
  );
}
