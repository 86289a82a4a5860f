import { z } from 'zod';
import { seatSchema } from '../../games/core/schema';
import { botChoice, credentials } from '../input';
import { openScreen, releaseAsScreen, setBotAsScreen } from '../lobby/screens';
import { toTableInfo } from '../matches/public-view';
import { checked } from '../refused';
import { readBody } from './body';
import { limit } from './middleware';
import type { Router, Services } from './services';

const newScreen = z.object({
  game: z.string(),
  numPlayers: z.int().optional(),
  setupData: z.looseObject({}).optional(),
});
const seatRequest = z.object({ key: credentials, seat: seatSchema });
const botRequest = seatRequest.extend(botChoice.shape);

export function addScreenRoutes(router: Router, { matches, rateLimit }: Services): void {
  router.post('/api/screens', limit(rateLimit, 'tables'), readBody, async (ctx) => {
    const { game, ...table } = checked(newScreen, ctx.request.body);
    ctx.body = await openScreen(matches, game, table);
  });

  router.post('/api/screens/:id/bots', readBody, async (ctx) => {
    const matchID = ctx.params.id;
    const data = await setBotAsScreen(matches, matchID, checked(botRequest, ctx.request.body));
    ctx.body = toTableInfo(matchID, data);
  });

  router.post('/api/screens/:id/release', limit(rateLimit, 'joins'), readBody, async (ctx) => {
    const matchID = ctx.params.id;
    const { key, seat } = checked(seatRequest, ctx.request.body);
    ctx.body = toTableInfo(matchID, await releaseAsScreen(matches, { matchID, key }, seat));
  });
}
