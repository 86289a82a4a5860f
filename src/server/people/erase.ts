import { setImmediate } from 'node:timers/promises';
import type { Services } from '../http/services';
import { erasePlayer, placesOf, saveIfKept } from '../lobby/forget-game';
import { unseat } from '../lobby/membership';
import { stopKeeping } from '../lobby/seats';
import { playersOf, type Person } from '../matches/match-data';
import type { Matches } from '../matches/matches';
import { eachMatchOf } from '../storage/person-seats';

const eraseFromMatch = (matches: Matches, matchID: string, isThem: (person: Person) => boolean) =>
  matches.withLockIfFound(matchID, async (data) => {
    const places = placesOf(data, isThem);
    // A table under way learns that they have left, and may seat a bot or somebody else.
    for (const player of data.gameover ? [] : playersOf(data).filter(isThem)) {
      await unseat(matches, matchID, data, player);
      if (!(await matches.find(matchID))) return;
    }
    for (const { id } of playersOf(data)) {
      if (isThem(data.expected?.[id] ?? {})) stopKeeping(data, id);
    }
    for (const place of places) await erasePlayer(matches, matchID, data, place);
    await saveIfKept(matches, matchID, data);
  });

/** The person's row goes last, so a deletion that was cut off is finished by the next try. */
export async function erasePerson(
  { matches, people }: Pick<Services, 'matches' | 'people'>,
  personID: string,
): Promise<void> {
  for await (const matchID of eachMatchOf(matches.store.db, personID)) {
    await eraseFromMatch(matches, matchID, ({ credentials }) => credentials?.personID === personID);
    await setImmediate();
  }
  for (const part of people.parts) await part.erase?.(personID);
  await people.remove(personID);
}
