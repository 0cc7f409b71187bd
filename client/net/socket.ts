import { io, type Socket } from 'socket.io-client';
import type { ClientEvents, ServerEvents } from '../../shared/protocol/sockets.ts';

export type GameSocket = Socket<ServerEvents, ClientEvents>;

type Listeners = Partial<ServerEvents & Record<'connect' | 'connect_error' | 'disconnect', () => void>>;

const RETRY_MS = 3000;

let shared: { socket: GameSocket; retry: number; users: number } | undefined;

function open() {
  const socket: GameSocket = io({
    transports: ['websocket'],
    forceNew: true,
    reconnectionDelay: 400,
    reconnectionDelayMax: RETRY_MS,
  });
  // socket.io stops trying once the server itself has turned it away.
  const retry = window.setInterval(() => socket.active || socket.connect(), RETRY_MS);
  return { socket, retry, users: 0 };
}

/**
 * Listens on the page's one socket. It closes with its last user, so the next page's handshake
 * carries the cookie of whoever the browser is by then.
 */
export function joinSocket(listeners: Listeners): { socket: GameSocket; leave: () => void } {
  const line = (shared ??= open());
  const untyped: Socket = line.socket;
  for (const [event, listener] of Object.entries(listeners)) untyped.on(event, listener);
  line.users++;
  const leave = () => {
    for (const [event, listener] of Object.entries(listeners)) untyped.off(event, listener);
    if (--line.users > 0) return;
    clearInterval(line.retry);
    line.socket.disconnect();
    shared = undefined;
  };
  return { socket: line.socket, leave };
}
