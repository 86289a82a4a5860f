// All that the server keeps about a person, for them to read.
import { setImmediate } from 'node:timers/promises';
import { PERSON_LIMITS, type HistoryPage, type PersonSummary } from '../../person-protocol';
import type { Services } from '../http/services';
import { claimantsOf } from '../matches/match-data';
import { toTableInfo } from '../matches/public-view';
import { ChatStore } from '../storage/chat-store';
import { matchesOf, type SeatSearch } from '../storage/person-seats';
import type { Caller } from './people';
import { gamesIn } from './statistics';

type Dependencies = Pick<Services, 'matches' | 'people'>;

export async function summaryOf(
  { matches, people }: Dependencies,
  { id, name }: Caller,
): Promise<PersonSummary> {
  const running = await matchesOf(matches.store.db, id, { finished: false });
  const { tallies } = await people.statistics(id);
  return { id, name, tables: running.length, games: gamesIn(tallies) };
}

export async function historyOf(
  { matches }: Dependencies,
  personID: string,
  after: SeatSearch['after'],
): Promise<HistoryPage> {
  const size = PERSON_LIMITS.historyPage;
  const search = { finished: true, limit: size + 1, after };
  const found = await matchesOf(matches.store.db, personID, search);
  const games = found
    .slice(0, size)
    .map(({ matchID, data, endedAt }) => ({ table: toTableInfo(matchID, data), endedAt }));
  const last = found[size - 1];
  return { games, next: found.length > size ? `${last.endedAt}-${last.matchID}` : null };
}

/** It holds no key, so that the file is safe to pass around. */
export async function exportOf({ matches, people }: Dependencies, caller: Caller) {
  const { id, name, createdAt } = caller;
  const { tallies, counted, attempts } = await people.statistics(id);
  const tables = [];
  for (const { matchID, data } of await matchesOf(matches.store.db, id)) {
    const own = claimantsOf(data).filter(({ credentials }) => credentials!.personID === id);
    const holders = own.map(({ credentials }) => credentials!.holder);
    const lines = await new ChatStore(matches.store.db).lines(matchID);
    tables.push({
      table: toTableInfo(matchID, data),
      you: own.map(({ name, data, settings }) => ({ name, data, settings })),
      chat: lines.filter(({ author }) => holders.includes(author)),
      record: data.gameover && `/api/tables/${matchID}/record`,
    });
    await setImmediate();
  }
  const parts: Record<string, unknown> = {};
  for (const part of people.parts) parts[part.name] = await part.export(id);
  const statistics = { tallies, counted, attempts };
  return { format: 1, person: { id, name, createdAt }, statistics, tables, ...parts };
}
