import { z } from 'zod';
import { LIMITS, type SeatProof } from '../../protocol';
import { seatProof } from '../input';
import { pause, resume, skipUnnamed } from '../lobby/slow-tables';
import type { MatchData } from '../matches/match-data';
import type { Matches, MatchRef } from '../matches/matches';
import { toTableInfo } from '../matches/public-view';
import { checked } from '../refused';
import { readBody } from './body';
import { limit } from './middleware';
import type { Router, Services } from './services';

const pauseRequest = seatProof.extend({ days: z.int().min(1).max(LIMITS.pauseDays) });

export function addSlowRoutes(router: Router, { matches, rateLimit }: Services): void {
  function add<Body extends SeatProof>(
    name: string,
    schema: z.ZodType<Body>,
    change: (matches: Matches, ref: MatchRef, body: Body) => Promise<MatchData>,
  ): void {
    router.post(`/api/tables/:id/${name}`, limit(rateLimit, 'joins'), readBody, async (ctx) => {
      const matchID = ctx.params.id;
      const data = await change(matches, { matchID }, checked(schema, ctx.request.body));
      ctx.body = toTableInfo(matchID, data);
    });
  }

  add('pause', pauseRequest, pause);
  add('resume', seatProof, resume);
  add('skip', seatProof, skipUnnamed);
}
