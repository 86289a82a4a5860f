import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { HistoryPage } from '../../person-protocol';
import { Button } from '../../ui';
import { localeFor } from '../../ui/say-time';
import { request } from '../api';
import lists from '../home/TableLists.module.css';
import { TableRow } from '../home/TableRow';
import { Card, Note } from '../parts/Card';
import { sayProblem } from '../problems';
import { reviewPath } from '../review/ReviewLink';
import { useAction } from '../useAction';
import { useQuery } from '../useQuery';

const fetchPage = (after?: string) =>
  request<HistoryPage>(`/me/history${after ? `?after=${after}` : ''}`);

export function History({ personID }: { personID: string }) {
  const { t, i18n } = useTranslation('person');
  const { value: first, problem } = useQuery(['history', personID], () => fetchPage());
  const [later, setLater] = useState<HistoryPage[]>([]);
  const { run } = useAction();
  const pages = first ? [first, ...later] : [];
  const next = pages.at(-1)?.next;
  const dates = new Intl.DateTimeFormat(localeFor(i18n.language), { dateStyle: 'medium' });
  return (
    <Card title={t('history.title')}>
      {problem && <Note>{sayProblem(problem)}</Note>}
      {first?.games.length === 0 && <Note>{t('history.empty')}</Note>}
      <ul className={lists.list}>
        {pages
          .flatMap(({ games }) => games)
          .map(({ table, endedAt }) => (
            <TableRow
              key={table.matchID}
              table={table}
              status={t(table.outcome?.won ? 'client:tables.won' : 'client:tables.lost')}
              detail={<Note>{dates.format(endedAt)}</Note>}
            >
              <Link
                href={reviewPath({ source: 'table', id: table.matchID })}
                className={lists.review}
              >
                {t('client:tables.review')}
              </Link>
            </TableRow>
          ))}
      </ul>
      {next && (
        <Button
          variant="quiet"
          size="sm"
          onPress={() => run(async () => setLater([...later, await fetchPage(next)]))}
        >
          {t('client:tables.older')}
        </Button>
      )}
    </Card>
  );
}
