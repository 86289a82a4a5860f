import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

const EVERY_INTERFACE = ['0.0.0.0', '::'];

/** Where a browser finds a listening server: on this machine, and from others on its networks. */
export function addressesOf(
  { address, family, port }: AddressInfo,
  networks = networkInterfaces(),
) {
  const url = (host: string) => `http://${host}:${port}`;
  if (!EVERY_INTERFACE.includes(address)) {
    return { local: url(family === 'IPv6' ? `[${address}]` : address), lan: [] };
  }
  const lan = Object.values(networks)
    .flatMap((network) => network ?? [])
    .filter((network) => network.family === 'IPv4' && !network.internal)
    .map((network) => url(network.address));
  return { local: url('localhost'), lan };
}
