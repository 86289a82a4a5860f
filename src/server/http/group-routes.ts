import type { Context } from 'koa';
import { z } from 'zod';
import { GROUP_LIMITS } from '../../group-protocol';
import { groupFromTable } from '../groups/from-table';
import { exportGroups, groupInfo, toSummary } from '../groups/group-info';
import { historyOf, removeFromHistory } from '../groups/history';
import { nextGame } from '../groups/next-game';
import { credentials, cursor, playerName, seatProof } from '../input';
import { callerOf, requireCaller } from '../people/caller';
import { checked } from '../refused';
import { readBody } from './body';
import { limit } from './middleware';
import type { Router, Services } from './services';

const named = z.object({ name: playerName });
const founding = named.extend({ playerName });
const fromTable = seatProof.extend(named.shape);
const invited = z.object({ invitation: credentials });
const joining = invited.extend({ playerName });
const renaming = founding.partial();
const removal = z.object({ member: z.string() });
const gameRemoval = z.object({ matchID: z.string() });
const historyPage = z.object({ after: cursor.optional() });
const nextRequest = z.object({
  after: z.number().default(0),
  game: z.string().optional(),
  numPlayers: z.int().positive().optional(),
  setupData: z.looseObject({}).optional(),
  players: z.array(z.string()).max(GROUP_LIMITS.members).optional(),
});

export function addGroupRoutes(router: Router, services: Services): void {
  const { groups, people, rateLimit } = services;
  const [opening, changing] = [limit(rateLimit, 'tables'), limit(rateLimit, 'joins')];
  const personOf = async (ctx: Context) => (await requireCaller(ctx, services)).id;
  const membershipOf = async (ctx: Context, groupID: string) =>
    groups.requireMember(groupID, (await callerOf(ctx, services))?.id);

  people.addPart({
    name: 'groups',
    export: (personID) => exportGroups(groups, personID),
    merge: (fromID, intoID) => groups.merge(fromID, intoID),
    async erase(personID) {
      for (const groupID of await groups.store.idsOf(personID))
        await groups.leave(groupID, personID);
    },
  });

  router.get('/api/groups', async (ctx) => {
    const caller = await callerOf(ctx, services);
    ctx.body = { groups: caller ? (await groups.of(caller.id)).map(toSummary) : [] };
  });

  router.post('/api/groups', opening, readBody, async (ctx) => {
    const { name, playerName } = checked(founding, ctx.request.body);
    ctx.body = { id: await groups.create(name, { id: await personOf(ctx), name: playerName }) };
  });

  router.post('/api/tables/:id/group', opening, readBody, async (ctx) => {
    const request = { ...checked(fromTable, ctx.request.body), matchID: ctx.params.id };
    ctx.body = { id: await groupFromTable(groups, request, await personOf(ctx)) };
  });

  router.get('/api/groups/:id', async (ctx) => {
    ctx.body = await groupInfo(groups, await membershipOf(ctx, ctx.params.id));
  });

  router.get('/api/groups/:id/history', async (ctx) => {
    const { after } = checked(historyPage, ctx.query);
    ctx.body = await historyOf(groups, await membershipOf(ctx, ctx.params.id), after);
  });

  router.post('/api/groups/:id/invitation', limit(rateLimit, 'codes'), readBody, async (ctx) => {
    const { invitation } = checked(invited, ctx.request.body);
    ctx.body = toSummary(await groups.invitedTo(ctx.params.id, invitation));
  });

  router.post('/api/groups/:id/next', opening, readBody, async (ctx) => {
    const request = checked(nextRequest, ctx.request.body);
    ctx.body = { matchID: await nextGame(groups, ctx.params.id, await personOf(ctx), request) };
  });

  function addChange(
    name: string,
    change: (groupID: string, personID: string, body: unknown) => Promise<void>,
  ) {
    router.post(`/api/groups/:id/${name}`, changing, readBody, async (ctx) => {
      await change(ctx.params.id, await personOf(ctx), ctx.request.body);
      ctx.body = {};
    });
  }

  addChange('join', (groupID, personID, body) => {
    const { invitation, playerName } = checked(joining, body);
    return groups.join(groupID, invitation, { id: personID, name: playerName });
  });
  addChange('leave', (groupID, personID) => groups.leave(groupID, personID));
  addChange('remove', (groupID, personID, body) =>
    groups.remove(groupID, personID, checked(removal, body).member),
  );
  addChange('rename', (groupID, personID, body) =>
    groups.rename(groupID, personID, checked(renaming, body)),
  );
  addChange('replace-link', (groupID, personID) =>
    groups.asMember(groupID, personID, () => groups.store.replaceInvitation(groupID)),
  );
  addChange('remove-game', (groupID, personID, body) =>
    removeFromHistory(groups, groupID, personID, checked(gameRemoval, body).matchID),
  );
}
