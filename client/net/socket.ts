import { io, type Socket } from 'socket.io-client';
import type { ClientEvents, ServerEvents } from '../../shared/protocol/sockets.ts';

export type GameSocket = Socket<ServerEvents, ClientEvents>;

const RETRY_MS = 3000;

/** A socket for one page. Its handshake carries the cookie, so it speaks for whoever the browser is by now. */
export function openSocket(): { socket: GameSocket; close: () => void } {
  const socket: GameSocket = io({
    transports: ['websocket'],
    forceNew: true,
    reconnectionDelay: 400,
    reconnectionDelayMax: RETRY_MS,
  });
  // socket.io stops trying once the server itself has turned it away.
  const retry = setInterval(() => socket.active || socket.connect(), RETRY_MS);
  return {
    socket,
    close() {
      clearInterval(retry);
      socket.off().disconnect();
    },
  };
}
