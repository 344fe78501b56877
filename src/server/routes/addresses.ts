// Where the server can be reached, who is calling, and whether another site's page sent them.
import type { IncomingMessage } from 'node:http';
import { isIP, isIPv6, type AddressInfo } from 'node:net';
import { hostname, networkInterfaces } from 'node:os';
import { quote } from '../../support/errors';
import type { Caller } from '../limits';
import { refusal } from '../refusal';

export interface Reach {
  /** What the server listens on. */
  readonly host: string;
  /** Its public address, behind a proxy. */
  readonly origin?: string;
}

const isLoopback = (address: string): boolean => /^(::1$|(::ffff:)?127\.)/.test(address);
const isEverywhere = (address: string): boolean => address === '0.0.0.0' || address === '::';
const urlOf = (address: string, port: number): string =>
  `http://${isIPv6(address) ? `[${address}]` : address}:${port}/`;

export function ownAddress({ address, port }: AddressInfo): string {
  return urlOf(isEverywhere(address) ? '127.0.0.1' : address, port);
}

/** Those that other devices can open, with a home network's before a container's or a tunnel's. */
export function networkAddresses({ address, port }: AddressInfo, interfaces = networkInterfaces()): string[] {
  if (!isEverywhere(address)) return isLoopback(address) ? [] : [urlOf(address, port)];
  const unlikeliness = (ip: string): number => (ip.startsWith('192.168.') ? 0 : ip.startsWith('10.') ? 1 : 2);
  return Object.values(interfaces)
    .flatMap((each = []) => each.filter(({ family, internal }) => family === 'IPv4' && !internal))
    .sort((a, b) => unlikeliness(a.address) - unlikeliness(b.address))
    .map((each) => urlOf(each.address, port));
}

/** Behind a proxy, the caller is the last address that the proxy added. */
export function callerOf({ socket, headers }: IncomingMessage, { origin }: Reach): Caller {
  const forwarded =
    origin &&
    String(headers['x-forwarded-for'] ?? '')
      .split(',')
      .at(-1)
      ?.trim();
  const address = forwarded || socket.remoteAddress || 'unknown';
  return { address, isLocal: !forwarded && isLoopback(address) };
}

/** Another site can point a name of its own at this machine, so only names that nobody else controls will do. */
function isOwnName(name: string, { host, origin }: Reach): boolean {
  const own = [host, 'localhost', hostname(), `${hostname()}.local`, origin ? new URL(origin).hostname : host];
  return (
    isIP(name.replace(/^\[|\]$/g, '')) !== 0 ||
    name.endsWith('.localhost') ||
    own.some((each) => each.toLowerCase() === name)
  );
}

export function requireOwnOrigin(url: URL, { headers }: IncomingMessage, reach: Reach): void {
  const advice = 'Behind a proxy, start the server with --origin and its public address.';
  if (!isOwnName(url.hostname, reach))
    throw refusal('WRONG_ORIGIN', `This server is not ${quote(url.hostname)}. ${advice}`);
  const { origin = url.origin, 'sec-fetch-site': site = 'none' } = headers;
  if (![url.origin, reach.origin].includes(origin) || !['none', 'same-origin'].includes(site))
    throw refusal('WRONG_ORIGIN', `Only this server's own page may call it from a browser. ${advice}`);
}
