import { isFromInside } from '../limits/senders';
import type { Router, Services } from './services';

/** The routes for whoever runs the server. */
export function addOperationsRoutes(router: Router, { matches, metrics, proxies, log }: Services) {
  // Shared, so that asking often costs the database nothing more.
  let probe: Promise<unknown> | undefined;
  let healthy = true;

  router.get('/healthz', async (ctx) => {
    try {
      await (probe ??= Promise.all([matches.store.check(), matches.cluster.check()]).finally(
        () => (probe = undefined),
      ));
      healthy = true;
      ctx.body = { status: 'ok' };
    } catch (err) {
      log[healthy ? 'error' : 'debug']({ err }, 'The health check failed');
      healthy = false;
      ctx.status = 503;
      ctx.body = { status: 'unavailable', message: 'The database cannot be read or written.' };
    }
  });

  router.get('/metrics', async (ctx) => {
    if (!isFromInside(ctx.req, proxies)) return;
    ctx.body = await metrics.registry.metrics();
    ctx.set('Content-Type', metrics.registry.contentType);
  });
}
