import { z } from 'zod';
import { LIMITS } from '../../protocol';
import { idsWithCode } from '../../table-code';
import { botChoice, cursor, seatProof } from '../input';
import { setBot } from '../lobby/membership';
import { rematch } from '../lobby/rematch';
import { finishedRecord } from '../matches/finished-record';
import { hostedGame } from '../matches/hosted-games';
import { toTableInfo } from '../matches/public-view';
import { checked, refused } from '../refused';
import { TableSearch, type Search } from '../storage/table-search';
import { readBody } from './body';
import { limit } from './middleware';
import type { Router, Services } from './services';

const blankAsAbsent = <T>(schema: z.ZodType<T>) =>
  z.preprocess((value) => value || undefined, schema);

const pageRequest = z.object({
  game: blankAsAbsent(z.string().optional()),
  status: blankAsAbsent(z.enum(['open', 'playing']).optional()),
  players: blankAsAbsent(z.coerce.number().int().positive().optional()),
  difficulty: blankAsAbsent(z.string().optional()),
  limit: blankAsAbsent(z.coerce.number().int().min(1).max(LIMITS.page).default(LIMITS.page)),
  after: blankAsAbsent(cursor.optional()),
});
const botRequest = seatProof.extend(botChoice.shape);

function searchIn(query: unknown): Search {
  const search = checked(pageRequest, query);
  return { ...search, game: search.game && hostedGame(search.game).name };
}

/** No notification reports that a table's people have now been gone too long. */
const LIST_MAX_AGE = 30_000;

export function addTableRoutes(router: Router, { matches, lists, rateLimit }: Services): void {
  const tables = new TableSearch(matches.store.db);

  router.get('/api/tables', async (ctx) => {
    ctx.body = await tables.page(searchIn(ctx.query));
  });

  router.get('/api/live/tables', (ctx) => {
    const search = searchIn(ctx.query);
    const load = () => tables.page(search);
    lists.follow(ctx, { key: JSON.stringify(search), load, maxAge: LIST_MAX_AGE });
  });

  router.get('/api/codes/:code', limit(rateLimit, 'codes'), async (ctx) => {
    const ids = idsWithCode(ctx.params.code);
    const table = ids && (await tables.between(ids));
    if (!table) throw refused('noSuchCode', 'No table has that code. A code has eight characters.');
    ctx.body = table;
  });

  router.get('/api/tables/:id', async (ctx) => {
    const matchID = ctx.params.id;
    ctx.body = toTableInfo(matchID, await matches.read({ matchID }));
  });

  router.post('/api/tables/:id/bots', readBody, async (ctx) => {
    const matchID = ctx.params.id;
    const data = await setBot(matches, { matchID }, checked(botRequest, ctx.request.body));
    ctx.body = toTableInfo(matchID, data);
  });

  router.post('/api/tables/:id/rematch', limit(rateLimit, 'tables'), readBody, async (ctx) => {
    const proof = checked(seatProof, ctx.request.body);
    ctx.body = await rematch(matches, { matchID: ctx.params.id }, proof);
  });

  router.get('/api/tables/:id/record', limit(rateLimit, 'records'), async (ctx) => {
    const record = await finishedRecord(matches, { matchID: ctx.params.id });
    ctx.attachment(`cordon-${record.game}-${ctx.params.id}.json`);
    ctx.body = record;
  });
}
