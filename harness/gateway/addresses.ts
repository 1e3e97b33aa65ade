// Where a gateway that has been given a host listens, and how other devices reach it.
import { isIP } from 'node:net';
import { networkInterfaces } from 'node:os';
import { isLoopback } from '../../api/secure-url.ts';
import { UserError } from '../../infra/project/user-error.ts';

export const LOOPBACK = '127.0.0.1';

/** Node would listen everywhere for an empty one, and look a name up. */
export function checkHost(host: string): string {
  if (host === 'localhost') return LOOPBACK;
  if (isIP(host) !== 0 && !host.includes('%')) return host;
  throw new UserError(
    `Cannot listen on ${JSON.stringify(host)}: the host must be an IP address of this machine, such as 192.168.1.20, or 0.0.0.0 for all of them.`,
  );
}

/** For this machine's own use. */
export function urlOf(host: string, port: number): string {
  const address = isEveryAddress(host) ? LOOPBACK : host;
  return `http://${isIP(address) === 6 ? `[${address}]` : address}:${port}`;
}

/** `url` is the server's. */
export function describeReach(host: string, url: string, interfaces = networkInterfaces()): string {
  const port = Number(new URL(url).port || 80);
  if (!isEveryAddress(host) && isLoopback(url))
    return 'That is a loopback address, which no other device can reach.';
  const urls = isEveryAddress(host)
    ? Object.values(interfaces)
        .flatMap((addresses = []) => addresses)
        .filter(({ internal, family }) => !internal && family === 'IPv4')
        .map(({ address }) => urlOf(address, port))
    : [url];
  const where =
    urls.length > 0
      ? `On a phone in the same network, open ${urls.join(' or ')}`
      : 'This machine has no IPv4 address in a network now, so there is none to give a phone.';
  return `${where}\nAnyone on the network can reach this server, and its traffic is not encrypted.`;
}

function isEveryAddress(host: string): boolean {
  return /^[0.:]+$/.test(host);
}
