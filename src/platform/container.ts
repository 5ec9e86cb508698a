import { existsSync, readFileSync } from 'node:fs';
import { endianness } from 'node:os';

const ROUTES = '/proc/net/route';

/** The address from which a Linux container sees its host's connections, if it has a network. */
export function gateways(
  routes = existsSync(ROUTES) ? readFileSync(ROUTES, 'utf8') : '',
): string[] {
  // The columns are the interface, the destination and the gateway. Zero is the default route.
  return [...routes.matchAll(/^\S+\t0{8}\t(?!0{8})(\w{8})\t/gm)].map(([, hex = '']) => {
    const bytes = Buffer.from(hex, 'hex');
    return (endianness() === 'LE' ? bytes.reverse() : bytes).join('.');
  });
}
