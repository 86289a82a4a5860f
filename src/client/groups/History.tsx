import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { Button } from '../../ui';
import lists from '../home/TableLists.module.css';
import { TableRow } from '../home/TableRow';
import { Card, Note } from '../parts/Card';
import { sayProblem } from '../problems';
import { reviewPath } from '../review/ReviewLink';
import { useQuery } from '../useQuery';
import { changeGroup, fetchHistory } from './api';
import { ConfirmedButton } from './ConfirmedButton';
import type { GroupProps } from './GroupPage';
import styles from './groups.module.css';

export function History({ group, reload }: GroupProps) {
  const { t, i18n } = useTranslation('groups');
  /** The `after` of each page since the first, which comes with the group. */
  const [cursors, setCursors] = useState<string[]>([]);
  const after = cursors.at(-1);
  // The results change whenever a game is removed.
  const older = useQuery(after && ['history', after, group.results], () =>
    fetchHistory(group.id, after!),
  );
  const { games, next } = (after && older.value) || group.history;
  const dates = new Intl.DateTimeFormat(i18n.language, { dateStyle: 'medium' });
  return (
    <Card title={t('history.title')}>
      {older.problem && <Note>{sayProblem(older.problem)}</Note>}
      {games.length === 0 && !after && <Note>{t('history.none')}</Note>}
      <ul className={styles.history}>
        {games.map(({ table, finishedAt, mayRemove }) => (
          <TableRow
            key={table.matchID}
            table={table}
            status={t(table.outcome!.won ? 'client:tables.won' : 'client:tables.lost')}
            detail={<Note>{dates.format(finishedAt)}</Note>}
          >
            <div className={styles.actions}>
              <Link
                href={reviewPath({ source: 'table', id: table.matchID })}
                className={lists.review}
              >
                {t('client:tables.review')}
              </Link>
              {mayRemove && (
                <ConfirmedButton
                  icon={Trash2}
                  aria-label={t('removeGame.open', { date: dates.format(finishedAt) })}
                  topic="removeGame"
                  action={() =>
                    changeGroup(group.id, 'remove-game', { matchID: table.matchID }).then(reload)
                  }
                />
              )}
            </div>
          </TableRow>
        ))}
      </ul>
      {(after ?? next) && (
        <div className={lists.pager}>
          <Button
            variant="quiet"
            size="sm"
            whyNot={after ? null : t('client:pager.first')}
            onPress={() => setCursors(cursors.slice(0, -1))}
          >
            {t('history.newer')}
          </Button>
          <span role="status">{t('client:pager.page', { number: cursors.length + 1 })}</span>
          <Button
            variant="quiet"
            size="sm"
            whyNot={next ? null : t('client:pager.last')}
            onPress={() => next !== after && setCursors([...cursors, next!])}
          >
            {t('history.older')}
          </Button>
        </div>
      )}
    </Card>
  );
}
