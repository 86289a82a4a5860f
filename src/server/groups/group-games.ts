// How matches come to belong to a group, and cease to.
import { GROUP_LIMITS } from '../../group-protocol';
import { saveIfKept } from '../lobby/forget-game';
import { stopKeeping } from '../lobby/seats';
import { peopleOf, playersOf, type MatchData } from '../matches/match-data';
import type { Matches } from '../matches/matches';
import { Recipients, webhookID } from '../notices/recipients';
import { refused } from '../refused';
import { addToGroup, countResult, finishInGroup } from './game-queries';
import { GroupStore } from './group-store';

/** The seat that a person holds. */
export const seatOf = (data: MatchData, personID: string) =>
  peopleOf(data).find(({ credentials }) => credentials!.personID === personID)?.id;

export const keptSeatOf = (data: MatchData, personID: string) =>
  playersOf(data).find(({ id }) => data.expected?.[id]?.credentials?.personID === personID)?.id;

/** Nothing else changes the group until `task` ends. Take this lock before any match's. */
export const lockGroup = <T>(matches: Matches, groupID: string, task: () => Promise<T>) =>
  matches.cluster.lock(`group ${groupID}`, task);

/** Needs the group's lock, until the table is made. */
export async function requireRoomForTable(matches: Matches, groupID: string): Promise<void> {
  const most = GROUP_LIMITS.tables;
  if ((await new GroupStore(matches.store.db).running(groupID)).length < most) return;
  throw refused('tooManyTables', `A group runs at most ${most} tables at once.`, {
    params: { most },
  });
}

/** The group of a match's rematch. With no member at the table there is none, so that whoever was removed adds no games. */
export async function inheritedGroup(matches: Matches, data: MatchData) {
  const group = data.groupID
    ? await new GroupStore(matches.store.db).find(data.groupID)
    : undefined;
  return group?.members.some(({ id }) => seatOf(data, id) !== undefined) ? group.id : undefined;
}

/** Needs the lock of a match that has no group. */
export async function adoptGame(
  matches: Matches,
  matchID: string,
  data: MatchData,
  groupID: string,
) {
  const { db } = matches.store;
  const ending = data.gameover ? finishInGroup(db, matchID, data) : [];
  await matches.store.write([addToGroup(db, matchID, groupID), ...ending]);
  await matches.save(matchID, { ...data, groupID });
  // Nobody could see or remove it any more, and yet it would go on to each rematch.
  await new Recipients(db).remove(webhookID({ match_id: matchID }));
}

/** Needs the lock of a finished match. It no longer counts, and stays only if a player keeps it. */
export async function removeGame(matches: Matches, matchID: string, data: MatchData) {
  const { db } = matches.store;
  const removal = db.deleteFrom('group_games').where('match_id', '=', matchID).compile();
  await matches.store.write([countResult(db, matchID, data, -1), removal]);
  await saveIfKept(matches, matchID, { ...data, groupID: undefined });
}

/** For a match whose group has been deleted. */
export const releaseGame = (matches: Matches, matchID: string) =>
  matches.withLockIfFound(matchID, (data) =>
    saveIfKept(matches, matchID, { ...data, groupID: undefined }),
  );

export const freeKeptSeat = (matches: Matches, matchID: string, personID: string) =>
  matches.withLockIfFound(matchID, async (data) => {
    const seat = keptSeatOf(data, personID);
    if (seat !== undefined && stopKeeping(data, seat)) await matches.save(matchID, data);
  });
