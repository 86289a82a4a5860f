import { useTranslation } from 'react-i18next';
import { TIMES, type QuickWish } from '../../protocol';
import { Button } from '../../ui';
import { Aside, Card } from '../parts/Card';
import { useFetched } from '../requests';
import { fetchQueues } from './queue';
import styles from './quick.module.css';
import { sayWish } from './wishes';

interface QueuesProps {
  /** The queue that this person is in, which is left out. */
  joined: QuickWish | null;
  onJoin(wish: QuickWish): void;
}

export function Queues({ joined, onJoin }: QueuesProps) {
  const { t } = useTranslation();
  const { value } = useFetched(fetchQueues, TIMES.listPoll, { pushedAt: '/api/live/quick' });
  const own = joined && sayWish(t, joined);
  const queues = value?.queues.filter((queue) => sayWish(t, queue) !== own);
  return (
    <Card title={t(joined ? 'quick.otherQueues' : 'quick.queues')}>
      {queues?.length === 0 && <Aside>{t(joined ? 'quick.nobodyElse' : 'quick.nobody')}</Aside>}
      <ul className={styles.queues}>
        {queues?.map(({ waiting, ...wish }) => (
          <li key={JSON.stringify(wish)}>
            <div>
              <strong>{t('list', { items: waiting })}</strong>
              <Aside>{sayWish(t, wish)}</Aside>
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
