import { z } from 'zod';
import { seatSchema } from '../../games/core/schema';
import type { SeatStandings } from '../../protocol';
import { claims, credentials, seatProof } from '../input';
import { createYieldQueue } from '../limits/yield-queue';
import { forgetGame } from '../lobby/forget-game';
import { moveSeat, readmitPlayer, removePlayer } from '../lobby/host';
import { comeBack } from '../lobby/membership';
import { updateSettings } from '../lobby/profile';
import { declineRematch } from '../lobby/rematch';
import { seatStanding } from '../lobby/seat-standing';
import { noteSeen, pastView } from '../matches/catching-up';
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
const seenMarks = seatProof.extend({
  move: z.int32().min(-1).optional(),
  chat: z.int32().min(0).optional(),
});
const pastState = seatProof.extend({ stateID: z.int().min(0) });
const holder = z.object({ credentials });

/** One request can name many matches, and each is read from the database. */
const yieldToMoves = createYieldQueue();

export function addSeatRoutes(
  router: Router,
  { matches, absenceTimers, rateLimit }: Services,
): void {
  router.post('/api/seats', readBody, async (ctx) => {
    const seats = [];
    for (const claim of checked(claims, ctx.request.body).seats) {
      await yieldToMoves();
      seats.push(await seatStanding(matches, absenceTimers, claim));
    }
    ctx.body = { seats } satisfies SeatStandings;
  });

  router.post('/api/tables/:id/move', limit(rateLimit, 'joins'), readBody, async (ctx) => {
    const matchID = ctx.params.id;
    const data = await moveSeat(matches, { matchID }, checked(seatMove, ctx.request.body));
    ctx.body = toTableInfo(matchID, data);
  });

  router.post('/api/tables/:id/remove', limit(rateLimit, 'joins'), readBody, async (ctx) => {
    const matchID = ctx.params.id;
    const data = await removePlayer(matches, { matchID }, checked(removal, ctx.request.body));
    ctx.body = toTableInfo(matchID, data);
  });

  router.post('/api/tables/:id/readmit', limit(rateLimit, 'joins'), readBody, async (ctx) => {
    const matchID = ctx.params.id;
    const data = await readmitPlayer(matches, { matchID }, checked(readmission, ctx.request.body));
    ctx.body = toTableInfo(matchID, data);
  });

  router.post('/api/tables/:id/settings', limit(rateLimit, 'joins'), readBody, async (ctx) => {
    const change = checked(settingsChange, ctx.request.body);
    ctx.body = await updateSettings(matches, { matchID: ctx.params.id }, change);
  });

  router.post('/api/tables/:id/seen', readBody, async (ctx) => {
    const marks = checked(seenMarks, ctx.request.body);
    ctx.body = await noteSeen(matches, { matchID: ctx.params.id }, marks);
  });

  router.post('/api/tables/:id/past', limit(rateLimit, 'records'), readBody, async (ctx) => {
    const request = checked(pastState, ctx.request.body);
    ctx.body = { view: await pastView(matches, { matchID: ctx.params.id }, request) };
  });

  router.post('/api/tables/:id/return', limit(rateLimit, 'joins'), readBody, async (ctx) => {
    const matchID = ctx.params.id;
    ctx.body = await comeBack(matches, { matchID, ...checked(holder, ctx.request.body) });
  });

  router.post('/api/tables/:id/forget', limit(rateLimit, 'joins'), readBody, async (ctx) => {
    await forgetGame(matches, { matchID: ctx.params.id, ...checked(holder, ctx.request.body) });
    ctx.body = {};
  });

  router.post('/api/tables/:id/decline', limit(rateLimit, 'joins'), readBody, async (ctx) => {
    const matchID = ctx.params.id;
    const data = await declineRematch(matches, { matchID, ...checked(holder, ctx.request.body) });
    ctx.body = toTableInfo(matchID, data);
  });
}
