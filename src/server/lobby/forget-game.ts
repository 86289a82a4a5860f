// A finished game is kept while one of its players, or its group, wants it.
import type { LogEntry } from 'boardgame.io';
import { BOT_NAMES } from '../../../bots/types';
import type { Lineup, Seat } from '../../games/core';
import type { SeatClaim } from '../../protocol';
import { holds } from '../matches/credentials';
import { isKept, playersOf, type MatchData, type Person } from '../matches/match-data';
import type { Matches } from '../matches/matches';
import { refused } from '../refused';
import { ChatStore } from '../storage/chat-store';
import { editLog } from '../storage/edit-log';
import { vacate } from './seats';

function removeNames(log: LogEntry[], seat: Seat): void {
  for (const { metadata } of log) {
    const lineup: Lineup | undefined = metadata?.lineup;
    if (lineup && lineup.names[seat] !== BOT_NAMES[seat]) lineup.names[seat] = null;
    if (lineup?.standInFor) delete lineup.standInFor[seat];
  }
}

/** Needs the match's lock. Saves a match, or deletes it if it is finished and nobody keeps it. */
export const saveIfKept = (matches: Matches, matchID: string, data: MatchData) =>
  !data.gameover || isKept(data) ? matches.save(matchID, data) : matches.close(matchID);

/** The seat that somebody has or has left, and their keys. */
function placeOf(data: MatchData, isThem: (person: Person) => boolean) {
  const places = playersOf(data).flatMap((player) =>
    [player, data.leavers?.[player.id] ?? {}].map((person: Person) => ({
      seat: player.id,
      person,
    })),
  );
  return places.find(({ person }) => person.credentials && isThem(person));
}

/** Needs the match's lock. Takes a person out of `data`, and their name and chat out of the match. */
export async function erasePlayer(
  { store }: Matches,
  matchID: string,
  data: MatchData,
  isThem: (person: Person) => boolean,
): Promise<boolean> {
  const place = placeOf(data, isThem);
  if (!place) return false;
  const { seat, person } = place;
  if (person === data.players[seat]) vacate(data, seat);
  else delete data.leavers![seat];
  const edit = (log: LogEntry[]) => removeNames(log, seat);
  await (data.gameover ? store.pack(matchID, edit) : editLog(store.db, matchID, edit));
  data.logEdits = (data.logEdits ?? 0) + 1;
  if (data.pause && data.pause.by === person.name) data.pause.by = '?';
  await new ChatStore(store.db).removeBy(matchID, person.credentials!.holder);
  return true;
}

/** Takes a person's seat, name and chat out of a finished game. */
export const forgetGame = (matches: Matches, { matchID, credentials }: SeatClaim) =>
  matches.withLock({ matchID }, async (data) => {
    const isThem = (person: Person) => holds(person, credentials);
    if (!placeOf(data, isThem)) {
      throw refused('badCredentials', 'These credentials hold no seat here.');
    }
    if (!data.gameover) throw refused('notFinished', 'Only a finished game can be deleted.');
    await erasePlayer(matches, matchID, data, isThem);
    await saveIfKept(matches, matchID, data);
  });
