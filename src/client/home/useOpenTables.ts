import { useState } from 'react';
import { TIMES, type TableQuery } from '../../protocol';
import { fetchTables } from '../api';
import { useQuery } from '../useQuery';

const PAGE_SIZE = 5;

export type Filters = Partial<Record<keyof TableQuery, string>>;

export function useOpenTables() {
  const [filters, setFilters] = useState<Filters>({});
  /** The `after` of each page that has been turned to. */
  const [cursors, setCursors] = useState<string[]>([]);
  const after = cursors.at(-1) ?? '';
  const query = { ...filters, after, limit: `${PAGE_SIZE}` };
  const { value: page, problem } = useQuery(['tables', query], () => fetchTables(query), {
    refresh: TIMES.listPoll,
    pushedAt: `/api/live/tables?${new URLSearchParams(query)}`,
  });
  function filter(change: Filters) {
    setFilters({ ...filters, ...change });
    setCursors([]);
  }
  return { page, problem, filters, filter, after, cursors, setCursors };
}

export type TableListing = ReturnType<typeof useOpenTables>;
