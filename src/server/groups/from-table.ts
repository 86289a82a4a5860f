import type { SeatProof } from '../../protocol';
import { authenticate } from '../matches/credentials';
import { peopleOf } from '../matches/match-data';
import { Recipients } from '../notices/recipients';
import { adoptGame } from './group-games';
import type { Groups } from './groups';

/** Gives a group the rematches that had been opened before it. */
async function adoptRematches({ matches, store }: Groups, groupID: string, first?: string) {
  for (let next = first; next;) {
    const matchID = next;
    next = await matches.withLockIfFound(matchID, async (data) => {
      if (await store.groupOf(matchID)) return undefined;
      await adoptGame(matches, matchID, data, groupID);
      return data.nextMatchID;
    });
  }
}

/** Makes a group of the people at a table, and returns its id. A second player who asks gets the same. */
export async function groupFromTable(
  groups: Groups,
  { matchID, name, ...proof }: SeatProof & { matchID: string; name: string },
  personID: string,
): Promise<string> {
  const { matches, store } = groups;
  const { groupID, nextMatchID } = await matches.withLock({ matchID }, async (data) => {
    const founder = { id: personID, name: authenticate(data, proof).name! };
    const existing = await store.groupOf(matchID);
    if (existing) return { groupID: (await groups.requireMember(existing, personID)).group.id };
    const others = peopleOf(data).flatMap(({ name, credentials }) =>
      credentials!.personID ? { id: credentials!.personID, name: name! } : [],
    );
    const groupID = await groups.create(name, founder, others);
    await new Recipients(matches.store.db).copyWebhook(
      { match_id: matchID },
      { group_id: groupID },
    );
    await adoptGame(matches, matchID, data, groupID);
    return { groupID, nextMatchID: data.nextMatchID };
  });
  await adoptRematches(groups, groupID, nextMatchID);
  return groupID;
}
