import { BlockList, isIPv6, type AddressInfo, type Server } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Request } from 'express';
import type { Addresses } from '../../shared/protocol/classes.ts';

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet('127.0.0.0', 8);
LOOPBACK.addAddress('::1', 'ipv6');

const isLoopback = (address = '') => LOOPBACK.check(address, isIPv6(address) ? 'ipv6' : 'ipv4');

/** Where phones could reach a server that its instructor has opened as localhost. */
export function addressesFor({ socket }: Request): Addresses {
  const { address: bound } = (socket as unknown as { server: Server }).server.address() as AddressInfo;
  const own = Object.values(networkInterfaces()).flatMap((faces = []) =>
    faces.filter(({ family, internal }) => family === 'IPv4' && !internal).map(({ address }) => address),
  );
  const isOnThisMachine = isLoopback(socket.remoteAddress) || socket.remoteAddress === socket.localAddress;
  return { addresses: isOnThisMachine ? own : [], loopbackOnly: isLoopback(bound) };
}
