import type { Server } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import type { Site } from '../../protocol';
import { isFromHere } from '../limits/senders';
import { addressesOf } from './addresses';
import type { Router } from './services';

export function addSiteRoute(router: Router, proxies: number): void {
  router.get('/api/site', (ctx) => {
    // Only a browser on this very machine needs the machine's other addresses, or may learn them.
    const isLocal = isFromHere(ctx.req, proxies);
    const { server } = ctx.req.socket as Socket & { server: Server };
    const lan = isLocal ? addressesOf(server.address() as AddressInfo).lan : [];
    ctx.body = { lan } satisfies Site;
  });
}
