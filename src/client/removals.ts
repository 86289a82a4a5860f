// The tables from which a host has removed this browser's player, and under what name.
import * as z from 'zod/mini';
import type { TableInfo } from '../protocol';
import { rowsOf, Stored, useStored } from '../ui/stored';

const MOST_KEPT = 20;

const removalSchema = z.object({ matchID: z.string(), name: z.string() });
const storedRemovals = new Stored('removals', rowsOf(removalSchema), []);

export const rememberRemoval = (matchID: string, name: string) =>
  storedRemovals.write([{ matchID, name }, ...storedRemovals.read()].slice(0, MOST_KEPT));

/** True until the host lets that name back in. */
export const useIsRemoved = ({ matchID, removed }: TableInfo): boolean =>
  useStored(storedRemovals).some(
    (removal) => removal.matchID === matchID && removed.includes(removal.name),
  );
