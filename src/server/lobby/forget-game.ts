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

/** A seat, and somebody who has it or has left it. */
interface Place {
  seat: Seat;
  person: Person;
}

/** They may have had another name in that seat, and that name in another. */
function removeNames(log: LogEntry[], { seat, person }: Place): void {
  for (const { metadata } of log) {
    const lineup: Lineup | undefined = metadata?.lineup;
    if (!lineup) continue;
    lineup.names = lineup.names.map((name, at) =>
      (at === seat || name === person.name) && name !== BOT_NAMES[at] ? null : name,
    );
    delete lineup.standInFor?.[seat];
  }
}

/** Needs the match's lock. Saves a match, or deletes it if it is finished and nobody keeps it. */
export const saveIfKept = (matches: Matches, matchID: string, data: MatchData) =>
  !data.gameover || isKept(data) ? matches.save(matchID, data) : matches.close(matchID);

export const placesOf = (data: MatchData, isThem: (person: Person) => boolean): Place[] =>
  playersOf(data).flatMap((player) =>
    [player, data.leavers?.[player.id] ?? {}]
      .filter(isThem)
      .map((person) => ({ seat: player.id, person })),
  );

/** Needs the match's lock. Takes a person out of `data`, and their name and chat out of the match. */
export async function erasePlayer(
  { store }: Matches,
  matchID: string,
  data: MatchData,
  place: Place,
): Promise<void> {
  const { seat, person } = place;
  if (person === data.players[seat]) vacate(data, seat);
  else delete data.leavers?.[seat];
  const edit = (log: LogEntry[]) => removeNames(log, place);
  await (data.gameover ? store.pack(matchID, edit) : editLog(store.db, matchID, edit));
  data.logEdits = (data.logEdits ?? 0) + 1;
  if (data.pause && data.pause.by === person.name) data.pause.by = '?';
  await new ChatStore(store.db).removeBy(matchID, person.credentials!.holder);
}

/** Takes a person's seat, name and chat out of a finished game. */
export const forgetGame = (matches: Matches, { matchID, credentials }: SeatClaim) =>
  matches.withLock({ matchID }, async (data) => {
    const [place] = placesOf(data, (person) => holds(person, credentials));
    if (!place) throw refused('badCredentials', 'These credentials hold no seat here.');
    if (!data.gameover) throw refused('notFinished', 'Only a finished game can be deleted.');
    await erasePlayer(matches, matchID, data, place);
    await saveIfKept(matches, matchID, data);
  });
