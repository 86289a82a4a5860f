import type { Context } from 'koa';
import type { TestResult, WebhookInfo } from '../../notice-protocol';
import { seatProof } from '../input';
import { authenticate } from '../matches/credentials';
import { isSlow } from '../matches/match-data';
import { readWebhook, webhookRequest } from '../notices/addresses';
import { webhookID, type WebhookOwner } from '../notices/recipients';
import { requireCaller } from '../people/caller';
import { checked, refused } from '../refused';
import { readBody } from './body';
import { limit } from './middleware';
import type { Router, Services } from './services';

export function addWebhookRoutes(router: Router, services: Services): void {
  const { notices, matches, groups, origins, rateLimit } = services;
  const { recipients } = notices;

  async function infoOf(owner: WebhookOwner): Promise<WebhookInfo> {
    const found = await recipients.find(webhookID(owner));
    if (!found || found.address.service === 'push') return { webhook: null };
    const { service, url, language } = found.address;
    return { webhook: { service, host: new URL(url).host, language, isGone: found.isGone } };
  }

  /** `ownerFor` refuses whoever may not manage the webhook. */
  function addRoutes(path: string, ownerFor: (ctx: Context) => Promise<WebhookOwner>): void {
    router.post(`${path}/status`, readBody, async (ctx) => {
      ctx.body = await infoOf(await ownerFor(ctx));
    });

    router.post(path, limit(rateLimit, 'joins'), readBody, async (ctx) => {
      const owner = await ownerFor(ctx);
      const { url, language } = checked(webhookRequest, ctx.request.body);
      const address = {
        ...readWebhook(notices.hosts, url),
        language,
        site: origins.siteOf(ctx.req),
      };
      await recipients.setWebhook(owner, address);
      ctx.body = await infoOf(owner);
    });

    router.post(`${path}/remove`, limit(rateLimit, 'joins'), readBody, async (ctx) => {
      await recipients.remove(webhookID(await ownerFor(ctx)));
      ctx.body = { webhook: null } satisfies WebhookInfo;
    });

    router.post(`${path}/test`, limit(rateLimit, 'tests'), readBody, async (ctx) => {
      const webhook = await recipients.find(webhookID(await ownerFor(ctx)));
      if (!webhook) throw refused('notFound', 'There is no webhook here.');
      ctx.body = { result: (await notices.sendTest(webhook)).result } satisfies TestResult;
    });
  }

  addRoutes('/api/tables/:id/webhook', async (ctx) => {
    const data = await matches.read({ matchID: ctx.params.id });
    authenticate(data, checked(seatProof, ctx.request.body));
    if (data.groupID) throw refused('badRequest', 'A group’s table uses the group’s webhook.');
    if (!isSlow(data)) throw refused('notSlow', 'Only a slow table can have a webhook.');
    return { match_id: ctx.params.id };
  });

  addRoutes('/api/groups/:id/webhook', async (ctx) => {
    await groups.requireMember(ctx.params.id, (await requireCaller(ctx, services)).id);
    return { group_id: ctx.params.id };
  });
}
