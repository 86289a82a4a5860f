import { useCallback, useMemo, useState } from 'react';
import { TIMES, type TableQuery } from '../../protocol';
import { fetchTables } from '../lobby';
import { useFetched } from '../requests';

const PAGE_SIZE = 5;

export type Filters = Partial<Record<keyof TableQuery, string>>;

export function useOpenTables() {
  const [filters, setFilters] = useState<Filters>({});
  /** The `after` of each page that has been turned to. */
  const [turned, setTurned] = useState<string[]>([]);
  const after = turned.at(-1) ?? '';
  const query = useMemo(() => ({ ...filters, after, limit: `${PAGE_SIZE}` }), [filters, after]);
  const { value: page, problem } = useFetched(
    useCallback(() => fetchTables(query), [query]),
    TIMES.listPoll,
    { pushedAt: `/api/live/tables?${new URLSearchParams(query)}` },
  );
  function filter(change: Filters) {
    setFilters({ ...filters, ...change });
    setTurned([]);
  }
  return { page, problem, filters, filter, after, turned, setTurned };
}

export type TableListing = ReturnType<typeof useOpenTables>;
