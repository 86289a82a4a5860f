import { setImmediate } from 'node:timers/promises';
import type { Services } from '../http/services';
import { erasePlayer, saveIfKept } from '../lobby/forget-game';
import { unseat } from '../lobby/membership';
import { stopKeeping } from '../lobby/seats';
import { playersOf, type Person } from '../matches/match-data';
import type { Matches } from '../matches/matches';
import { ChatStore } from '../storage/chat-store';
import { matchesOf } from '../storage/person-seats';

const eraseFromMatch = (matches: Matches, matchID: string, isThem: (person: Person) => boolean) =>
  matches.withLockIfFound(matchID, async (data) => {
    // A table under way learns that they have left, and may seat a bot or somebody else.
    const seated = data.gameover ? [] : playersOf(data).filter(isThem);
    for (const player of seated) {
      if (!data.started) await removeChat(matches, matchID, player);
      await unseat(matches, matchID, data, player);
      if (!(await matches.find(matchID))) return;
    }
    for (const { id } of playersOf(data)) {
      if (isThem(data.expected?.[id] ?? {})) stopKeeping(data, id);
    }
    while (await erasePlayer(matches, matchID, data, isThem));
    await saveIfKept(matches, matchID, data);
  });

const removeChat = ({ store }: Matches, matchID: string, { credentials }: Person) =>
  new ChatStore(store.db).removeBy(matchID, credentials!.holder);

/** The person's row goes last, so a deletion that was cut off is finished by the next try. */
export async function erasePerson(
  { matches, people }: Pick<Services, 'matches' | 'people'>,
  personID: string,
): Promise<void> {
  for (const { matchID } of await matchesOf(matches.store.db, personID)) {
    await eraseFromMatch(matches, matchID, ({ credentials }) => credentials?.personID === personID);
    await setImmediate();
  }
  for (const part of people.parts) await part.erase?.(personID);
  await people.remove(personID);
}
