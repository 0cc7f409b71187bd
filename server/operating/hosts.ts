import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { hostname } from 'node:os';
import { refuse } from '../../shared/protocol/refusal.ts';
import type { Environment } from './environment.ts';

export const FOREIGN_HOST = refuse(
  'forbidden',
  'This server does not answer to that name. Whoever runs it can add the name to COUNTEROFFER_HOSTS or, behind a proxy or a tunnel, set COUNTEROFFER_PROXIES.',
);

export const isLoopback = (address: string): boolean =>
  /^(localhost$|::1$|(::ffff:)?127\.\d+\.\d+\.\d+$)/.test(address);

/**
 * Any site can point its own name at 127.0.0.1, and its page is then of one origin with a server there (DNS
 * rebinding). So over loopback, only names that no stranger controls are answered. A list of names holds everywhere.
 */
export function hostCheck({ COUNTEROFFER_HOSTS: listed, COUNTEROFFER_PROXIES: proxies }: Environment) {
  const machine = hostname().toLowerCase();
  const known = new Set(['localhost', machine, `${machine}.local`, ...listed]);
  return ({ headers: { host }, socket }: IncomingMessage): boolean => {
    if (listed.length === 0 && (proxies > 0 || !isLoopback(socket.localAddress ?? ''))) return true;
    // Browsers always send one, and some health checks do not.
    if (host === undefined) return true;
    const name = host.toLowerCase().replace(/^\[|\]?\.?(:\d+)?$/g, '');
    return known.has(name) || isIP(name) !== 0 || name.endsWith('.localhost');
  };
}
