// The tables from which a host has removed this browser's player, and under what name.
import type { TableInfo } from '../protocol';
import { readStored, useStored, writeStored } from '../ui/stored';

const MOST_KEPT = 20;

const toRemovals = (stored: unknown): { matchID?: string; name?: string }[] =>
  Array.isArray(stored) ? stored.filter(Boolean) : [];

export const rememberRemoval = (matchID: string, name: string) =>
  writeStored(
    'removals',
    [{ matchID, name }, ...toRemovals(readStored('removals'))].slice(0, MOST_KEPT),
  );

/** Until the host lets that name back in. */
export const useIsRemoved = ({ matchID, removed }: TableInfo): boolean =>
  toRemovals(useStored('removals')).some(
    (removal) => removal.matchID === matchID && removed.includes(removal.name!),
  );
