// Who belongs to a group, and what its members may do to it.
import { timingSafeEqual } from 'node:crypto';
import { GROUP_LIMITS } from '../../group-protocol';
import type { Matches } from '../matches/matches';
import { refused } from '../refused';
import { freeKeptSeat, lockGroup, releaseGame } from './group-games';
import { GroupStore, type Group, type Member } from './group-store';

export type Newcomer = Pick<Member, 'id' | 'name'>;

/** A group, and the member who is asking. */
export interface Membership {
  group: Group;
  you: Member;
}

const DAY = 24 * 60 * 60 * 1000;

const isGroupID = (text: string) => /^[0-9a-f]{16}$/.test(text);

export const memberOf = (group: Group, personID?: string) =>
  group.members.find(({ id }) => id === personID);

/**
 * Whoever came by a leaked link cannot push the others out, and yet a founder who is gone for good
 * can be removed.
 */
export const mayRemove = (you: Member, other: Member): boolean =>
  other.id !== you.id &&
  (you.joinedAt < other.joinedAt || you.joinedAt < Date.now() - GROUP_LIMITS.seniorDays * DAY);

function checkInvitation(group: Group, invitation: string): void {
  const [kept, given] = [Buffer.from(group.invitation), Buffer.from(invitation)];
  if (kept.length === given.length && timingSafeEqual(kept, given)) return;
  throw refused('badInvitation', 'This link is incomplete or was replaced: ask a member for it.');
}

export class Groups {
  readonly store: GroupStore;

  constructor(readonly matches: Matches) {
    this.store = new GroupStore(matches.store.db);
  }

  async of(personID: string): Promise<Group[]> {
    const groups = await Promise.all(
      (await this.store.idsOf(personID)).map((id) => this.store.find(id)),
    );
    return groups.filter((group) => group !== undefined);
  }

  async requireMember(groupID: string, personID?: string): Promise<Membership> {
    const group = await this.read(groupID);
    const you = memberOf(group, personID);
    if (!you) throw refused('notMember', 'Only its members can see or change a group.');
    return { group, you };
  }

  /** Runs `task` under the group's lock. */
  asMember<T>(groupID: string, personID: string, task: (membership: Membership) => Promise<T>) {
    return lockGroup(this.matches, groupID, async () =>
      task(await this.requireMember(groupID, personID)),
    );
  }

  async invitedTo(groupID: string, invitation: string): Promise<Group> {
    const group = await this.read(groupID);
    checkInvitation(group, invitation);
    return group;
  }

  /** Returns the group's id. Those of the `others` who have too many groups are left out. */
  async create(name: string, founder: Newcomer, others: Newcomer[] = []): Promise<string> {
    await this.requireRoom(founder.id);
    const members = [founder];
    for (const other of others) {
      const isNew = !members.some(({ id }) => id === other.id);
      if (isNew && (await this.hasRoom(other.id))) members.push(other);
    }
    const start = Date.now() - members.length;
    return this.store.create(
      name,
      members.map((member, index) => ({ ...member, joinedAt: start + index })),
    );
  }

  join(groupID: string, invitation: string, person: Newcomer): Promise<void> {
    return lockGroup(this.matches, groupID, async () => {
      const group = await this.invitedTo(groupID, invitation);
      if (memberOf(group, person.id)) return;
      const most = GROUP_LIMITS.members;
      if (group.members.length >= most) {
        throw refused('groupFull', `A group has at most ${most} members.`, { params: { most } });
      }
      await this.requireRoom(person.id);
      const joinedAt = Math.max(Date.now(), group.members.at(-1)!.joinedAt + 1);
      await this.store.putMember(groupID, { ...person, joinedAt });
    });
  }

  /** Changes the group's name, the member's own, or both. */
  rename(groupID: string, personID: string, names: { name?: string; playerName?: string }) {
    return this.asMember(groupID, personID, async ({ you }) => {
      if (names.name) await this.store.rename(groupID, names.name);
      if (names.playerName) await this.store.putMember(groupID, { ...you, name: names.playerName });
    });
  }

  /** The group is deleted behind its last member. */
  async leave(groupID: string, personID: string): Promise<void> {
    const orphans = await this.asMember(groupID, personID, async ({ group }) => {
      if (group.members.length > 1) return this.dismiss(groupID, personID).then(() => []);
      const matchIDs = await this.store.matchIDs(groupID);
      await this.store.delete(groupID);
      return matchIDs;
    });
    for (const matchID of orphans) await releaseGame(this.matches, matchID);
  }

  /** The link is replaced too, since they could come back by it. */
  remove(groupID: string, personID: string, memberID: string): Promise<void> {
    return this.asMember(groupID, personID, async ({ group, you }) => {
      const member = memberOf(group, memberID);
      if (!member) return;
      if (!mayRemove(you, member)) {
        throw refused('notSenior', 'Only a member who has been here longer can do that.');
      }
      await this.store.replaceInvitation(groupID);
      await this.dismiss(groupID, memberID);
    });
  }

  /** Gives one person's places in groups to another, who keeps the earlier of two. */
  async merge(fromID: string, intoID: string): Promise<void> {
    for (const groupID of await this.store.idsOf(fromID)) {
      await this.asMember(groupID, fromID, async ({ group }) => {
        const earlier = group.members.find(({ id }) => id === fromID || id === intoID)!;
        await this.store.putMember(groupID, { ...earlier, id: intoID });
        await this.store.deleteMember(groupID, fromID);
      });
    }
  }

  private async dismiss(groupID: string, personID: string): Promise<void> {
    for (const { matchID } of await this.store.running(groupID)) {
      await freeKeptSeat(this.matches, matchID, personID);
    }
    await this.store.deleteMember(groupID, personID);
  }

  private async read(groupID: string): Promise<Group> {
    const group = isGroupID(groupID) && (await this.store.find(groupID));
    if (!group)
      throw refused('noSuchGroup', 'There is no such group, or its last member has left.');
    return group;
  }

  private async hasRoom(personID: string): Promise<boolean> {
    return (await this.store.idsOf(personID)).length < GROUP_LIMITS.groups;
  }

  private async requireRoom(personID: string): Promise<void> {
    if (await this.hasRoom(personID)) return;
    const most = GROUP_LIMITS.groups;
    throw refused('tooManyGroups', `A person can be in at most ${most} groups.`, {
      params: { most },
    });
  }
}
