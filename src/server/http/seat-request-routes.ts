import { z } from 'zod';
import { seatSchema } from '../../games/core/schema';
import { credentials, seatProof } from '../input';
import { answerRequest, askForSeat, withdrawRequest } from '../lobby/seat-requests';
import type { MatchData } from '../matches/match-data';
import { checked } from '../refused';
import { readBody } from './body';
import { limit } from './middleware';
import type { Router, Services } from './services';

const asking = z.object({ seat: seatSchema });
const withdrawal = z.object({ credentials });
const answer = seatProof.extend({ number: z.string(), approve: z.boolean() });

export function addSeatRequestRoutes(router: Router, { matches, rateLimit }: Services): void {
  function add<Body>(
    action: string,
    schema: z.ZodType<Body>,
    edit: (data: MatchData, body: Body) => object | void,
  ) {
    const path = `/api/tables/:id/lost-seat/${action}`;
    router.post(path, limit(rateLimit, 'keys'), readBody, async (ctx) => {
      const [matchID, body] = [ctx.params.id, checked(schema, ctx.request.body)];
      // `updatedAt` stays, or a stranger could put off a table's timers and its expiry.
      ctx.body = await matches.withLock({ matchID }, async (data) => {
        const result = edit(data, body);
        await matches.save(matchID, data);
        return result ?? {};
      });
    });
  }

  add('ask', asking, (data, { seat }) => askForSeat(data, seat));
  add('retract', withdrawal, (data, { credentials }) => withdrawRequest(data, credentials));
  add('answer', answer, answerRequest);
}
