// What is needed to explain a finding, since another run may not bring it back.
import { waitingFor } from '../../games/core';
import { hostedGame } from '../../server/matches/hosted-games';
import type { MatchStore } from '../../server/storage/match-store';
import type { ServerProcess } from '../server-process';
import type { MatchSeries } from './match-series';

const LOG_LINES = 20;

export const logTail = ({ url, log }: ServerProcess): string[] =>
  log
    .trim()
    .split('\n')
    .slice(-LOG_LINES)
    .map((line) => `${url} ${line}`);

async function describeMatch(
  { matchID, people }: MatchSeries,
  store: MatchStore,
): Promise<string[]> {
  const { metadata, state } = await store.fetch(matchID, { metadata: true, state: true });
  const awaited = waitingFor(hostedGame(metadata.gameName).descriptor.rules, state.G);
  return [
    `stored at ${state._stateID}, waiting for seats [${awaited}]`,
    ...people.map((person) => person.describe()),
  ];
}

export async function whyStuck(table: MatchSeries, store: MatchStore): Promise<string[]> {
  if (table.isSittingDown) return ['its people are still trying to open or join the next match'];
  return describeMatch(table, store).catch((error) => [`the match cannot be read: ${error}`]);
}
