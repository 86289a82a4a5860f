import { GROUP_LIMITS, type GroupHistory } from '../../group-protocol';
import type { MatchData } from '../matches/match-data';
import { toTableInfo } from '../matches/public-view';
import { refused } from '../refused';
import type { Cursor } from '../storage/table-search';
import { removeGame, seatOf } from './group-games';
import type { Groups, Membership } from './groups';

const mayRemove = ({ group, you }: Membership, data: MatchData) =>
  you.id === group.members[0].id || seatOf(data, you.id) !== undefined;

export async function historyOf(
  groups: Groups,
  membership: Membership,
  after?: Cursor,
): Promise<GroupHistory> {
  const found = await groups.store.finished(membership.group.id, GROUP_LIMITS.page + 1, after);
  const games = found.slice(0, GROUP_LIMITS.page).map(({ matchID, data, finishedAt }) => ({
    table: toTableInfo(matchID, data),
    finishedAt,
    mayRemove: mayRemove(membership, data),
  }));
  const last = found.length > games.length && games.at(-1);
  return { games, next: last ? `${last.finishedAt}-${last.table.matchID}` : null };
}

export const removeFromHistory = (
  groups: Groups,
  groupID: string,
  personID: string,
  matchID: string,
) =>
  groups.asMember(groupID, personID, (membership) =>
    groups.matches.withLock({ matchID }, async (data) => {
      if ((await groups.store.groupOf(matchID)) !== groupID) return;
      if (!data.gameover) throw refused('notFinished', 'Only a finished game can be removed.');
      if (!mayRemove(membership, data)) {
        throw refused('notSenior', 'Only its players and the earliest member can remove a game.');
      }
      await removeGame(groups.matches, matchID, data);
    }),
  );
