// What people are told of a group.
import { isDraft, viewFor, waitingFor } from '../../games/core';
import type { GroupInfo, GroupSummary, RunningTable } from '../../group-protocol';
import { dueAtOf } from '../clocks/waits';
import { hostedGame } from '../matches/hosted-games';
import type { Matches } from '../matches/matches';
import { toTableInfo } from '../matches/public-view';
import type { Listed } from '../storage/match-store';
import { keptSeatOf, seatOf } from './group-games';
import type { Group } from './group-store';
import { mayRemove, memberOf, type Groups, type Membership } from './groups';
import { historyOf } from './history';
import { newestOf, planNext } from './next-game';

export const toSummary = ({ id, name, members }: Group): GroupSummary => ({
  id,
  name,
  members: members.map(({ name }) => name),
});

async function toRunning(
  matches: Matches,
  { matchID, data }: Listed,
  personID: string,
): Promise<RunningTable> {
  const held = seatOf(data, personID) ?? null;
  const { rules } = hostedGame(data.gameName).descriptor;
  // No lock is held, so the table may have closed just now.
  const state = data.started && (await matches.store.fetch(matchID, { state: true })).state;
  const view = state && viewFor(rules, state.G, held);
  return {
    table: toTableInfo(matchID, data),
    awaited: view ? waitingFor(rules, view) : [],
    turn: view && !isDraft(view) ? view.turn : undefined,
    dueAt: held === null ? undefined : dueAtOf(data, held),
    seat: held ?? keptSeatOf(data, personID) ?? null,
  };
}

export async function groupInfo(groups: Groups, membership: Membership): Promise<GroupInfo> {
  const { matches, store } = groups;
  const { group, you } = membership;
  const running = await store.running(group.id);
  const last = newestOf([...running, ...(await store.finished(group.id, 1))]);
  const tables = [];
  for (const table of running) tables.push(await toRunning(matches, table, you.id));
  return {
    ...group,
    you: you.id,
    members: group.members.map((member) => ({
      id: member.id,
      name: member.name,
      mayRemove: mayRemove(you, member),
    })),
    tables,
    next: planNext(membership, last?.data),
    results: await store.results(group.id),
    history: await historyOf(groups, membership),
  };
}

/** For a person's export. An invitation is a secret, and is left out. */
export async function exportGroups(groups: Groups, personID: string) {
  const exported = [];
  for (const group of await groups.of(personID)) {
    const { name: yourName, joinedAt } = memberOf(group, personID)!;
    const [results, games] = [
      await groups.store.results(group.id),
      await groups.store.matchIDs(group.id),
    ];
    exported.push({ ...toSummary(group), yourName, joinedAt, results, games });
  }
  return exported;
}
