// What a person has: their name, seats, statistics and history.
import { z } from 'zod';
import { PERSON_LIMITS, type Me } from '../../person-protocol';
import { claims, cursor, playerName } from '../input';
import { callerOf, othersIn, requireCaller } from '../people/caller';
import { readCodes, writeCodes } from '../people/cookie';
import { erasePerson } from '../people/erase';
import { exportOf, historyOf } from '../people/own-data';
import { seatsOf, tieSeat } from '../people/seats';
import { checked } from '../refused';
import { readBody, readBodyUpTo } from './body';
import { limit } from './middleware';
import type { Router, Services } from './services';

const word = z.string().max(40);
const count = z.int().min(0).max(1e9);
const tally = z
  .object({
    game: word,
    difficulty: word,
    addOns: z.array(word).max(8).optional(),
    roles: z.array(word).max(8),
    games: count.min(1),
    wins: count,
  })
  .refine(({ games, wins }) => wins <= games, 'more wins than games');
const score = z.object({ won: z.boolean(), turns: z.int(), cures: z.int() });
const attempt = z.object({ date: z.iso.date(), game: word, id: word, score: score.optional() });
const change = z.object({
  id: word,
  tallies: z.array(tally).max(PERSON_LIMITS.tallies).optional(),
  counted: z.array(word).max(PERSON_LIMITS.counted).optional(),
  attempts: z.array(attempt).max(PERSON_LIMITS.attempts).optional(),
  clearedOn: z.iso.date().optional(),
});
const statsRequest = z.object({ changes: z.array(change).max(PERSON_LIMITS.changes).default([]) });
const naming = z.object({ name: playerName.optional() });
const historyQuery = z.object({
  after: cursor.transform(({ createdAt: endedAt, matchID }) => ({ endedAt, matchID })).optional(),
});

export function addPersonRoutes(router: Router, services: Services): void {
  const { matches, people, rateLimit } = services;

  router.post('/api/me', readBody, async (ctx) => {
    const caller = await callerOf(ctx, services);
    const { name } = checked(naming, ctx.request.body);
    if (!caller) {
      await rateLimit('keys', ctx.req);
      writeCodes(ctx, { ...readCodes(ctx), current: await people.create(name ?? '') });
    } else if (name) {
      await rateLimit('joins', ctx.req);
      await people.rename(caller.id, name);
    }
    ctx.body = {};
  });

  // A POST, since only then does a browser send the `Origin` that tells whether it is on HTTPS.
  router.post('/api/me/visit', readBody, async (ctx) => {
    const caller = await callerOf(ctx, services);
    const codes = readCodes(ctx);
    const others = (await othersIn(ctx, services)).filter(({ id }) => id !== caller?.id);
    const person = caller && {
      id: caller.id,
      name: caller.name,
      keyID: caller.keyHash.slice(0, 12),
      statsRevision: caller.statsRevision,
      seats: await seatsOf(matches, people, caller),
    };
    if (codes.current ?? codes.others.length > 0) {
      writeCodes(ctx, { current: caller?.code, others: others.map(({ code }) => code) });
    }
    ctx.body = { person, others: others.map(({ id, name }) => ({ id, name })) } satisfies Me;
  });

  router.post('/api/me/seats', limit(rateLimit, 'joins'), readBody, async (ctx) => {
    const caller = await requireCaller(ctx, services);
    for (const claim of checked(claims, ctx.request.body).seats) {
      await tieSeat(matches, caller, claim);
    }
    ctx.body = {};
  });

  const readStats = readBodyUpTo(PERSON_LIMITS.statsBody);
  router.post('/api/me/stats', limit(rateLimit, 'statistics'), readStats, async (ctx) => {
    const { id } = await requireCaller(ctx, services);
    ctx.body = await people.statistics(id, checked(statsRequest, ctx.request.body).changes);
  });

  router.get('/api/me/history', async (ctx) => {
    const { id } = await requireCaller(ctx, services);
    ctx.body = await historyOf(services, id, checked(historyQuery, ctx.query).after);
  });

  router.get('/api/me/export', limit(rateLimit, 'records'), async (ctx) => {
    ctx.body = await exportOf(services, await requireCaller(ctx, services));
    ctx.attachment('cordon-my-data.json');
  });

  router.post('/api/me/delete', limit(rateLimit, 'keys'), readBody, async (ctx) => {
    await erasePerson(services, (await requireCaller(ctx, services)).id);
    writeCodes(ctx, { others: readCodes(ctx).others });
    ctx.body = {};
  });
}
