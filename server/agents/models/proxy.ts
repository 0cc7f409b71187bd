import { isLoopback } from '../../operating/hosts.ts';
import type { Env } from './settings.ts';

/** The outbound proxy that the environment names for an endpoint. */
export interface OutboundProxy {
  variable: string;
  /** It can hold a password, so messages name the variable instead. */
  url: string;
  noProxy: string;
}

/** Beside loopback's plain forms: those that a URL gives it, and those that a model's server prints at start. */
const THIS_MACHINE = /\.localhost$|^0\.0\.0\.0$|^::$|^::ffff:7f\w\w:\w+$/;

/** To a proxy, loopback would be its own machine, so a model there never has one. */
export function proxyFor(baseUrl: string, env: Env): OutboundProxy | undefined {
  if (!URL.canParse(baseUrl)) return undefined;
  const { protocol, hostname } = new URL(baseUrl);
  const host = hostname.replace(/^\[|[\].]$/g, '');
  if (isLoopback(host) || THIS_MACHINE.test(host)) return undefined;

  const read = (name: string) => env[name.toLowerCase()]?.trim() || env[name]?.trim() || '';
  const variable = protocol === 'https:' ? 'HTTPS_PROXY' : 'HTTP_PROXY';
  const given = read(variable);
  if (!given) return undefined;
  return { variable, url: given.includes('://') ? given : `http://${given}`, noProxy: read('NO_PROXY') };
}
