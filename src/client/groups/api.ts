import type { GroupHistory, GroupInfo, GroupSummary, NextGame } from '../../group-protocol';
import type { HeldSeat } from '../../protocol';
import { request, tablePath } from '../api';
import { ensurePerson, syncPerson } from '../person/sync';
import { forgetSeat } from '../stored-seats';
import { groupPath } from './paths';

const route = (id: string) => `/groups/${encodeURIComponent(id)}`;

export const fetchGroup = (id: string) => request<GroupInfo>(route(id));

export const fetchHistory = (id: string, after: string) =>
  request<GroupHistory>(`${route(id)}/history?${new URLSearchParams({ after })}`);

export const fetchInvitation = (id: string, invitation: string) =>
  request<GroupSummary>(`${route(id)}/invitation`, { invitation });

/** Returns the path of the group's page. */
export async function createGroup(name: string, playerName: string): Promise<string> {
  await ensurePerson();
  return groupPath((await request<GroupSummary>('/groups', { name, playerName })).id);
}

/** Returns the path of the group's page. */
export async function createGroupAt({ matchID, playerID, credentials }: HeldSeat, name: string) {
  await ensurePerson();
  const body = { playerID, credentials, name };
  return groupPath((await request<GroupSummary>(`/tables/${matchID}/group`, body)).id);
}

export async function joinGroup(id: string, invitation: string, playerName: string) {
  await ensurePerson();
  await request(`${route(id)}/join`, { invitation, playerName });
}

export type GroupChange = 'leave' | 'remove' | 'rename' | 'replace-link' | 'remove-game';

export const changeGroup = (id: string, change: GroupChange, body: object = {}) =>
  request(`${route(id)}/${change}`, body);

/** Returns the path of the table, once this browser has its seat there. */
export async function openNextGame(id: string, wish: Partial<NextGame> & { after: number }) {
  const { matchID } = await request<{ matchID: string }>(`${route(id)}/next`, wish);
  await syncPerson();
  return tablePath(matchID);
}

export async function deleteGame({ matchID, credentials }: HeldSeat): Promise<void> {
  await request(`/tables/${matchID}/forget`, { credentials });
  forgetSeat(matchID);
}
