// Which person a browser is, and which keys open a person.
import type { Context } from 'koa';
import { z } from 'zod';
import { PERSON_LIMITS } from '../../person-protocol';
import { CODE_LENGTH, findRecoveryCode } from '../../recovery-code';
import { callerOf, checkOwnPage, othersIn, requireCaller } from '../people/caller';
import { readCodes, writeCodes } from '../people/cookie';
import { mergePeople } from '../people/merge';
import { summaryOf } from '../people/own-data';
import { noSuchPerson, type Caller } from '../people/people';
import { revokeSeats } from '../people/seats';
import { checked, refused } from '../refused';
import { readBody } from './body';
import { limit } from './middleware';
import type { Router, Services } from './services';

// A code is a secret, so it travels in bodies, which no proxy logs.
const code = z
  .string()
  .max(2000)
  .transform(findRecoveryCode)
  .pipe(z.string(`expected a personal link, or a code of ${CODE_LENGTH} letters and digits`));
const lookup = z.object({ code });
const entry = lookup.extend({ merge: z.boolean().default(false) });
const choice = z.object({ id: z.string() });

export function addKeyRoutes(router: Router, services: Services): void {
  const { matches, people, rateLimit } = services;

  async function ownerOf(code: string): Promise<Caller> {
    const owner = await people.find(code);
    if (!owner) throw noSuchPerson();
    return owner;
  }

  /** The browser goes on remembering `last`, who can then come back without their code. */
  async function switchTo(ctx: Context, next: Caller, last: Caller | null): Promise<void> {
    const known = [last ?? [], await othersIn(ctx, services)].flat();
    const others = known.filter(({ id }) => id !== next.id);
    if (others.length >= PERSON_LIMITS.inBrowser) {
      const params = { most: PERSON_LIMITS.inBrowser };
      const message = `A browser remembers at most ${params.most} people. One must sign out first.`;
      throw refused('browserFull', message, { params });
    }
    writeCodes(ctx, { current: next.code, others: others.map(({ code }) => code) });
    ctx.body = {};
  }

  router.post('/api/me/code', readBody, async (ctx) => {
    ctx.body = { code: (await requireCaller(ctx, services)).code };
  });

  router.post('/api/me/lookup', limit(rateLimit, 'guesses'), readBody, async (ctx) => {
    checkOwnPage(ctx, services);
    ctx.body = await summaryOf(services, await ownerOf(checked(lookup, ctx.request.body).code));
  });

  router.post('/api/me/enter', limit(rateLimit, 'guesses'), readBody, async (ctx) => {
    const caller = await callerOf(ctx, services);
    const { code, merge } = checked(entry, ctx.request.body);
    if (merge && caller) await mergePeople(services, caller.code, code);
    await switchTo(ctx, await ownerOf(code), merge ? null : caller);
  });

  router.post('/api/me/switch', readBody, async (ctx) => {
    const caller = await callerOf(ctx, services);
    const { id } = checked(choice, ctx.request.body);
    const next = [caller, ...(await othersIn(ctx, services))].find((person) => person?.id === id);
    if (!next) throw noSuchPerson();
    await switchTo(ctx, next, caller);
  });

  router.post('/api/me/sign-out', readBody, (ctx) => {
    checkOwnPage(ctx, services);
    writeCodes(ctx, { others: readCodes(ctx).others });
    ctx.body = {};
  });

  // Revoking takes two requests, so that a lost answer never leaves a person with no key at all.
  router.post('/api/me/new-key', limit(rateLimit, 'keys'), readBody, async (ctx) => {
    const { id } = await requireCaller(ctx, services);
    writeCodes(ctx, { ...readCodes(ctx), current: await people.addKey(id) });
    ctx.body = {};
  });

  router.post('/api/me/revoke', limit(rateLimit, 'keys'), readBody, async (ctx) => {
    const caller = await requireCaller(ctx, services);
    await people.removeOtherKeys(caller);
    await revokeSeats(matches, caller);
    ctx.body = {};
  });
}
