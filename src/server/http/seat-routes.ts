import { z } from 'zod';
import { seatSchema } from '../../games/core/schema';
import { LIMITS, type SeatStandings } from '../../protocol';
import { credentials, seatProof } from '../input';
import { toTable } from '../public-view';
import { checked } from '../refused';
import { readBody } from './body';
import { limit } from './middleware';
import type { Router, Services } from './services';

const removal = seatProof.extend({ seat: seatSchema });
const seatMove = removal.extend({ to: seatSchema });
const claims = z.object({
  seats: z.array(z.object({ matchID: z.string(), credentials })).max(LIMITS.page),
});

export function addSeatRoutes(router: Router, { seating, spend }: Services): void {
  router.post('/api/seats', readBody, async (ctx) => {
    const seats = [];
    for (const claim of checked(claims, ctx.request.body).seats) {
      seats.push(await seating.standing(claim));
    }
    ctx.body = { seats } satisfies SeatStandings;
  });

  router.post('/api/tables/:id/move', limit(spend, 'joins'), readBody, async (ctx) => {
    const matchID = ctx.params.id;
    const data = await seating.move({ matchID }, checked(seatMove, ctx.request.body));
    ctx.body = toTable(matchID, data);
  });

  router.post('/api/tables/:id/remove', limit(spend, 'joins'), readBody, async (ctx) => {
    const matchID = ctx.params.id;
    const data = await seating.remove({ matchID }, checked(removal, ctx.request.body));
    ctx.body = toTable(matchID, data);
  });

  router.post('/api/tables/:id/return', limit(spend, 'joins'), readBody, async (ctx) => {
    const claim = checked(z.object({ credentials }), ctx.request.body);
    ctx.body = await seating.comeBack({ matchID: ctx.params.id, ...claim });
  });
}
