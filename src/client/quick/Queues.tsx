import { useTranslation } from 'react-i18next';
import { TIMES } from '../../protocol';
import type { QuickWish } from '../../quick-protocol';
import { Button } from '../../ui';
import { Note, Card } from '../parts/Card';
import { useQuery } from '../useQuery';
import { fetchQueues } from './useQueue';
import styles from './quick.module.css';
import { sayWish } from './queue-words';

interface QueuesProps {
  /** The queue that this person is in, which is left out. */
  joined: QuickWish | null;
  onJoin(wish: QuickWish): void;
}

export function Queues({ joined, onJoin }: QueuesProps) {
  const { t } = useTranslation();
  const { value } = useQuery('queues', fetchQueues, {
    refresh: TIMES.listPoll,
    pushedAt: '/api/live/quick',
  });
  const own = joined && sayWish(t, joined);
  const queues = value?.queues.filter((queue) => sayWish(t, queue) !== own);
  return (
    <Card title={t(joined ? 'quick.otherQueues' : 'quick.queues')}>
      {queues?.length === 0 && <Note>{t(joined ? 'quick.nobodyElse' : 'quick.nobody')}</Note>}
      <ul className={styles.queues}>
        {queues?.map(({ waiting, ...wish }) => (
          <li key={JSON.stringify(wish)}>
            <div>
              <strong>{t('list', { items: waiting })}</strong>
              <Note>{sayWish(t, wish)}</Note>
            </div>
            <Button size="sm" onPress={() => onJoin(wish)}>
              {t('quick.join')}
            </Button>
          </li>
        ))}
      </ul>
    </Card>
  );
}
