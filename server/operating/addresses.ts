import { isIPv6 } from 'node:net';
import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os';
import type { Environment } from './environment.ts';
import { isLoopback } from './hosts.ts';

type Interfaces = Record<string, Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[] | undefined>;

const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vbox|virtualbox|vmnet|vmware|tun|utun|tap|wg|tailscale|zt)/i;

const isEveryAddress = (host: string) => host === '0.0.0.0' || host === '::';

/** The address at which this machine reaches a server that listens on `host`. */
export function localUrl(host: string, port: number): string {
  const name = isEveryAddress(host) ? '127.0.0.1' : host;
  return `http://${isIPv6(name) ? `[${name}]` : name}:${port}`;
}

/** The public address of a server behind a TLS proxy, if its name is known. */
export function proxiedUrl({ COUNTEROFFER_PROXIES: proxies, COUNTEROFFER_HOSTS: names }: Environment) {
  const name = names.find((listed) => !isLoopback(listed));
  return proxies > 0 && name ? `https://${name}` : undefined;
}

/** Where other machines may reach it, the likeliest first: a container's or a VPN's network is seldom the room's. */
export function sharedUrls(host: string, port: number, interfaces?: Interfaces): string[] {
  if (!isEveryAddress(host)) return isLoopback(host) ? [] : [localUrl(host, port)];
  return Object.entries(interfaces ?? networkInterfaces())
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(
      ({ address, family, internal }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'),
    )
    .map(({ address }) => localUrl(address, port));
}
