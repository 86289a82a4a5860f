import { z } from 'zod';
import type { QuickQueues } from '../../quick-protocol';
import { playerName } from '../input';
import { QuickMatch } from '../lobby/quick-match';
import { checked } from '../refused';
import { readBody } from './body';
import { limit } from './middleware';
import type { Router, Services } from './services';

const entry = z.object({
  game: z.string(),
  numPlayers: z.int(),
  options: z.looseObject({}).default({}),
  playerName,
});
// A ticket is a secret, so it travels in bodies, which no proxy logs.
const ticketed = z.object({ ticket: z.string().regex(/^[\w-]{24}$/, 'expected a ticket') });
const poll = ticketed.extend({ fill: z.boolean().optional(), abandon: z.string().optional() });

/** A ticket leaves its queue by falling silent, which no notification reports. */
const QUEUES_MAX_AGE = 1000;

export function addQuickRoutes(router: Router, { matches, lists, rateLimit }: Services): void {
  const quickMatch = new QuickMatch(matches);
  const load = async (): Promise<QuickQueues> => ({ queues: await quickMatch.queues() });

  router.get('/api/quick', async (ctx) => {
    ctx.body = await load();
  });

  router.get('/api/live/quick', (ctx) => {
    lists.follow(ctx, { key: 'queues', load, maxAge: QUEUES_MAX_AGE });
  });

  router.post('/api/quick', limit(rateLimit, 'tables'), readBody, async (ctx) => {
    const { playerName, ...wish } = checked(entry, ctx.request.body);
    ctx.body = await quickMatch.enter(wish, playerName);
  });

  router.post('/api/quick/poll', readBody, async (ctx) => {
    ctx.body = await quickMatch.poll(checked(poll, ctx.request.body));
  });

  router.post('/api/quick/leave', readBody, async (ctx) => {
    await quickMatch.leave(checked(ticketed, ctx.request.body).ticket);
    ctx.body = {};
  });
}
