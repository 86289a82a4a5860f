import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui';
import { localeFor } from '../../ui/say-time';
import { FinishedRow } from '../home/FinishedRow';
import lists from '../home/TableLists.module.css';
import { Card, Note } from '../parts/Card';
import { ConfirmedButton } from '../parts/ConfirmedButton';
import { sayProblem } from '../problems';
import { useQuery } from '../useQuery';
import { changeGroup, fetchHistory } from './api';
import type { GroupProps } from './GroupPage';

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
  const dates = new Intl.DateTimeFormat(localeFor(i18n.language), { dateStyle: 'medium' });
  return (
    <Card title={t('history.title')}>
      {older.problem && <Note>{sayProblem(older.problem)}</Note>}
      {games.length === 0 && !after && <Note>{t('history.none')}</Note>}
      <ul className={lists.list}>
        {games.map(({ table, finishedAt, mayRemove }) => (
          <FinishedRow key={table.matchID} table={table} day={dates.format(finishedAt)}>
            {mayRemove && (
              <ConfirmedButton
                icon={Trash2}
                aria-label={t('removeGame.open', { date: dates.format(finishedAt) })}
                topic="groups:removeGame"
                action={() =>
                  changeGroup(group.id, 'remove-game', { matchID: table.matchID }).then(reload)
                }
              />
            )}
          </FinishedRow>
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
