import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { HistoryPage } from '../../person-protocol';
import { Button } from '../../ui';
import { localeFor } from '../../ui/say-time';
import { request } from '../api';
import { FinishedRow } from '../home/FinishedRow';
import lists from '../home/TableLists.module.css';
import { Card, Note } from '../parts/Card';
import { sayProblem } from '../problems';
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
            <FinishedRow key={table.matchID} table={table} day={dates.format(endedAt)} />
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
