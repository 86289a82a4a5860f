import type { Server } from 'boardgame.io/server';
import { observeRequests } from '../monitoring/metrics';
import { clientFiles } from './client-files';
import { addGroupRoutes } from './group-routes';
import { addKeyRoutes } from './key-routes';
import { gzip, limit, oneAtATime, problems, securityHeaders } from './middleware';
import { addOperationsRoutes } from './operations-routes';
import { crossOrigin } from './origins';
import { addPersonRoutes } from './person-routes';
import { addPushRoutes } from './push-routes';
import { addQuickRoutes } from './quick-routes';
import { addScreenRoutes } from './screen-routes';
import { addSeatRequestRoutes } from './seat-request-routes';
import { addSeatRoutes } from './seat-routes';
import type { Services } from './services';
import { addSiteRoute } from './site-route';
import { addSlowRoutes } from './slow-routes';
import { addStockRoutes } from './stock-routes';
import { addTableRoutes } from './table-routes';
import { addWebhookRoutes } from './webhook-routes';

/** Adds our middleware and routes to boardgame.io's Koa app, in the order that they run. */
export function configureApp(
  { app, router }: ReturnType<typeof Server>,
  clientDir: string,
  services: Services,
): void {
  const { origins, rateLimit, proxies, metrics, log } = services;
  // `problems` logs our errors. What is left for Koa to report is a client that hung up.
  app.silent = true;
  app.use(observeRequests(metrics, log));
  app.use(securityHeaders()).use(problems(log)).use(clientFiles(clientDir));
  app.use(gzip()).use(crossOrigin(origins));
  addOperationsRoutes(router, services);
  router.use(limit(rateLimit, 'requests'), oneAtATime(proxies));
  addStockRoutes(router, services);
  addTableRoutes(router, services);
  addSeatRoutes(router, services);
  addSlowRoutes(router, services);
  addSeatRequestRoutes(router, services);
  addScreenRoutes(router, services);
  addQuickRoutes(router, services);
  addPersonRoutes(router, services);
  addKeyRoutes(router, services);
  addGroupRoutes(router, services);
  addPushRoutes(router, services);
  addWebhookRoutes(router, services);
  addSiteRoute(router, proxies);
}
