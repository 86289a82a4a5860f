import { z } from 'zod';
import { seatSchema } from '../../games/core/schema';
import { LIMITS, type SeatStandings } from '../../protocol';
import { credentials, seatProof } from '../input';
import { createYieldQueue } from '../limits/yield-queue';
import { toTableInfo } from '../matches/public-view';
import { checked } from '../refused';
import { readBody } from './body';
import { limit } from './middleware';
import type { Router, Services } from './services';

const removal = seatProof.extend({ seat: seatSchema });
const seatMove = removal.extend({ to: seatSchema });
const readmission = seatProof.extend({ name: z.string() });
const shortText = z.string().max(40);
const settingsChange = seatProof.extend({
  settings: z.record(shortText, z.union([shortText, z.number(), z.boolean()])),
});
const holder = z.object({ credentials });
const claims = z.object({
  seats: z.array(z.object({ matchID: z.string(), credentials })).max(LIMITS.page),
});

/** One request can name many matches, and each is read from the database. */
const turnToLookUp = createYieldQueue();

export function addSeatRoutes(router: Router, { seating, rateLimit }: Services): void {
  router.post('/api/seats', readBody, async (ctx) => {
    const seats = [];
    for (const claim of checked(claims, ctx.request.body).seats) {
      await turnToLookUp();
      seats.push(await seating.standing(claim));
    }
    ctx.body = { seats } satisfies SeatStandings;
  });

  router.post('/api/tables/:id/move', limit(rateLimit, 'joins'), readBody, async (ctx) => {
    const matchID = ctx.params.id;
    const data = await seating.move({ matchID }, checked(seatMove, ctx.request.body));
    ctx.body = toTableInfo(matchID, data);
  });

  router.post('/api/tables/:id/remove', limit(rateLimit, 'joins'), readBody, async (ctx) => {
    const matchID = ctx.params.id;
    const data = await seating.remove({ matchID }, checked(removal, ctx.request.body));
    ctx.body = toTableInfo(matchID, data);
  });

  router.post('/api/tables/:id/readmit', limit(rateLimit, 'joins'), readBody, async (ctx) => {
    const matchID = ctx.params.id;
    const data = await seating.readmit({ matchID }, checked(readmission, ctx.request.body));
    ctx.body = toTableInfo(matchID, data);
  });

  router.post('/api/tables/:id/settings', limit(rateLimit, 'joins'), readBody, async (ctx) => {
    const change = checked(settingsChange, ctx.request.body);
    ctx.body = await seating.configure({ matchID: ctx.params.id }, change);
  });

  router.post('/api/tables/:id/return', limit(rateLimit, 'joins'), readBody, async (ctx) => {
    const matchID = ctx.params.id;
    ctx.body = await seating.comeBack({ matchID, ...checked(holder, ctx.request.body) });
  });

  router.post('/api/tables/:id/decline', limit(rateLimit, 'joins'), readBody, async (ctx) => {
    const matchID = ctx.params.id;
    const data = await seating.decline({ matchID, ...checked(holder, ctx.request.body) });
    ctx.body = toTableInfo(matchID, data);
  });
}
