import type { Context } from 'koa';
import { z } from 'zod';
import type { PushInfo, TestResult } from '../../notice-protocol';
import { seatProof } from '../input';
import { checkListed, subscribeRequest, urlText } from '../notices/addresses';
import { noteLooking } from '../notices/outbox';
import { subscriptionID } from '../notices/recipients';
import { requireCaller } from '../people/caller';
import { checked, refused } from '../refused';
import { readBody } from './body';
import { limit } from './middleware';
import type { Router, Services } from './services';

const named = z.object({ endpoint: urlText });

export function addPushRoutes(router: Router, services: Services): void {
  const { notices, matches, people, origins, rateLimit } = services;
  const { recipients, hosts } = notices;
  const idIn = (ctx: Context) => subscriptionID(checked(named, ctx.request.body).endpoint);

  people.addPart({
    name: 'pushSubscriptions',
    export: async (personID) =>
      (await recipients.subscriptionsOf(personID)).map(({ address: { url, language } }) => ({
        host: new URL(url).host,
        language,
      })),
  });

  router.get('/api/push', async (ctx) => {
    const key = hosts.length > 0 ? (await notices.webPush.keys()).publicKey : null;
    ctx.body = { key } satisfies PushInfo;
  });

  router.post('/api/push/subscribe', limit(rateLimit, 'joins'), readBody, async (ctx) => {
    const person = await requireCaller(ctx, services);
    const { endpoint: url, keys, language, replaces } = checked(subscribeRequest, ctx.request.body);
    checkListed(hosts, new URL(url));
    if ((await recipients.find(subscriptionID(url)))?.isGone) {
      throw refused('subscriptionGone', 'The push service has ended this subscription.');
    }
    const old = replaces ? await recipients.find(subscriptionID(replaces)) : undefined;
    if (old) await recipients.remove(old.id);
    const rest = { language: old?.address.language ?? language, site: origins.siteOf(ctx.req) };
    await recipients.subscribe(person, { service: 'push', url, keys, ...rest });
    ctx.body = {};
  });

  // An endpoint is a secret of its browser, so it is proof enough for these two.

  router.post('/api/push/unsubscribe', limit(rateLimit, 'joins'), readBody, async (ctx) => {
    await recipients.remove(idIn(ctx));
    ctx.body = {};
  });

  router.post('/api/push/test', limit(rateLimit, 'tests'), readBody, async (ctx) => {
    const recipient = await recipients.find(idIn(ctx));
    const { result } = recipient ? await notices.sendTest(recipient) : { result: 'gone' as const };
    ctx.body = { result } satisfies TestResult;
  });

  router.post('/api/tables/:id/looking', readBody, async (ctx) => {
    await noteLooking(matches, ctx.params.id, checked(seatProof, ctx.request.body));
    ctx.body = {};
  });
}
