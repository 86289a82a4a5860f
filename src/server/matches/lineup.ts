import { BOT_NAMES } from '../../../bots/types';
import type { Lineup, Seat } from '../../games/core';
import type { StoredState } from './hosted-games';
import { playersOf, type MatchData, type Person } from './match-data';

/** The person who may come back for a seat that a bot is playing. */
export function stoodInFor(data: MatchData, seat: Seat): Person | undefined {
  const player = data.players[seat];
  if (!player.bot) return undefined;
  return player.credentials ? player : data.leavers?.[seat];
}

function lineupOf(data: MatchData): Lineup {
  const players = playersOf(data);
  const lineup: Lineup = {
    names: players.map(({ id, name, bot }) => (bot ? BOT_NAMES[id] : (name ?? null))),
  };
  for (const { id } of players) {
    const person = stoodInFor(data, id);
    if (person) (lineup.standInFor ??= {})[id] = person.name;
  }
  return lineup;
}

/** Notes in a move's log entry its time, and who had the seats, since they may change hands later. */
export function withLineup(state: StoredState, data: MatchData): StoredState {
  const [move, ...events] = state.deltalog!;
  const metadata = { ...move.metadata, lineup: lineupOf(data), at: Date.now() };
  return { ...state, deltalog: [{ ...move, metadata }, ...events] };
}
