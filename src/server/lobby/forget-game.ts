// A finished game is kept while one of its players, or its group, wants it.
import type { LogEntry } from 'boardgame.io';
import { BOT_NAMES } from '../../../bots/types';
import type { Lineup, Seat } from '../../games/core';
import type { SeatClaim } from '../../protocol';
import { authorOf, holds } from '../matches/credentials';
import { playersOf, wasPlayedByPeople, type MatchData } from '../matches/match-data';
import type { Matches } from '../matches/matches';
import { refused } from '../refused';
import { ChatStore } from '../storage/chat-store';
import { vacate } from './seats';

function removeNames(log: LogEntry[], seat: Seat): void {
  for (const { metadata } of log) {
    const lineup: Lineup | undefined = metadata?.lineup;
    if (lineup && lineup.names[seat] !== BOT_NAMES[seat]) lineup.names[seat] = null;
    if (lineup?.standInFor) delete lineup.standInFor[seat];
  }
}

/** Needs the match's lock. Saves a finished match, or deletes it if nobody keeps it any more. */
export const saveIfKept = (matches: Matches, matchID: string, data: MatchData) =>
  wasPlayedByPeople(data) ? matches.save(matchID, data) : matches.close(matchID);

/** Takes a person's seat, name and chat out of a finished game. */
export const forgetGame = (matches: Matches, { matchID, credentials }: SeatClaim) =>
  matches.withLock({ matchID }, async (data) => {
    const player = playersOf(data).find(
      (player) => holds(player, credentials) || holds(data.leavers?.[player.id] ?? {}, credentials),
    );
    if (!player) throw refused('badCredentials', 'These credentials hold no seat here.');
    if (!data.gameover) throw refused('notFinished', 'Only a finished game can be deleted.');
    if (player.credentials) vacate(data, player.id);
    delete data.leavers?.[player.id];
    await matches.store.pack(matchID, (log) => removeNames(log, player.id));
    await new ChatStore(matches.store.db).removeBy(matchID, authorOf(credentials));
    await saveIfKept(matches, matchID, data);
  });
