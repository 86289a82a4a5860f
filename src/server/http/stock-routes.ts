import type { LobbyAPI } from 'boardgame.io';
import { z } from 'zod';
import { TEXT_LIMITS } from '../../text-limits';
import { playerID, playerName, seatProof, smallJson } from '../input';
import { rateKey } from '../limits/rates';
import { createTable } from '../lobby/create-table';
import { join, leave } from '../lobby/membership';
import { updatePlayer } from '../lobby/profile';
import { playAgain } from '../lobby/rematch';
import { addressHash } from '../lobby/removals';
import { hostedGame } from '../matches/hosted-games';
import { toStockMatch } from '../matches/public-view';
import { checked, refused } from '../refused';
import { readBody } from './body';
import { limit } from './middleware';
import type { Router, Services } from './services';

/** The stock list has no pages. `updatedBefore` reaches past this many. */
const LONGEST_LIST = 500;

/** boardgame.io answers 403 when a required field is missing. */
const MISSING_FIELD = 403;

/** Stock clients send `null` for what they leave out. */
const optional = <T>(schema: z.ZodType<T>) =>
  schema.nullish().transform((value) => value ?? undefined);

const tableRequest = z.object({
  numPlayers: optional(
    z.union([z.int(), z.string().regex(/^\d+$/).transform(Number)], 'expected a whole number'),
  ),
  setupData: optional(z.looseObject({})),
  unlisted: optional(z.boolean()),
});
const playerData = z.object({ data: optional(smallJson(TEXT_LIMITS.playerData)) });
const joinRequest = playerData.extend({ playerID: optional(playerID), playerName });
const updateRequest = playerData.extend({ newName: optional(playerName) });

// As in boardgame.io, a filter that makes no sense is ignored.
const time = z.coerce.number().int().positive().optional().catch(undefined);
const listFilters = z.object({
  isGameover: z.stringbool().optional().catch(undefined),
  updatedBefore: time,
  updatedAfter: time,
});

/**
 * boardgame.io's own routes change a match with no lock and no checks. These come before them,
 * and keep their requests, answers and statuses.
 */
export function addStockRoutes(router: Router, { matches, rateLimit, proxies }: Services): void {
  const refOf = ({ name, id }: Record<string, string>) => ({ game: name, matchID: id });
  const proofIn = (body: unknown) => checked(seatProof, body, MISSING_FIELD);

  router.get('/games/:name', async (ctx) => {
    const filter = {
      gameName: hostedGame(ctx.params.name).name,
      where: checked(listFilters, ctx.query),
    };
    const newest = await matches.store.listPublic(filter, LONGEST_LIST);
    const list = newest.reverse().map(({ matchID, data }) => toStockMatch(matchID, data));
    ctx.body = { matches: list } satisfies LobbyAPI.MatchList;
  });

  router.get('/games/:name/:id', async (ctx) => {
    ctx.body = toStockMatch(ctx.params.id, await matches.read(refOf(ctx.params)));
  });

  router.post('/games/:name/create', limit(rateLimit, 'tables'), readBody, async (ctx) => {
    const matchID = await createTable(
      matches,
      ctx.params.name,
      checked(tableRequest, ctx.request.body),
    );
    ctx.body = { matchID } satisfies LobbyAPI.CreatedMatch;
  });

  router.post('/games/:name/:id/join', limit(rateLimit, 'joins'), readBody, async (ctx) => {
    const { body } = ctx.request;
    const status = body.playerName ? undefined : MISSING_FIELD;
    const { playerName: name, ...wishes } = checked(joinRequest, body, status);
    const address = addressHash(ctx.params.id, rateKey(ctx.req, proxies));
    const newcomer = { name, address, ...wishes };
    const { playerID, credentials } = await join(matches, refOf(ctx.params), newcomer);
    ctx.body = { playerID, playerCredentials: credentials } satisfies LobbyAPI.JoinedMatch;
  });

  router.post('/games/:name/:id/leave', readBody, async (ctx) => {
    await leave(matches, refOf(ctx.params), proofIn(ctx.request.body));
    ctx.body = {};
  });

  router.post(['/games/:name/:id/update', '/games/:name/:id/rename'], readBody, async (ctx) => {
    const { body } = ctx.request;
    const { newName: name, data } = checked(updateRequest, body, MISSING_FIELD);
    if (name === undefined && data === undefined) {
      throw refused('badRequest', 'newName or data is required.', { status: MISSING_FIELD });
    }
    await updatePlayer(matches, refOf(ctx.params), proofIn(body), { name, data });
    ctx.body = {};
  });

  router.post('/games/:name/:id/playAgain', limit(rateLimit, 'tables'), readBody, async (ctx) => {
    const { body } = ctx.request;
    const changes = checked(tableRequest, body);
    const nextMatchID = await playAgain(matches, refOf(ctx.params), proofIn(body), changes);
    ctx.body = { nextMatchID } satisfies LobbyAPI.NextMatch;
  });
}
