import type { Server } from 'socket.io';

/** Packets that may wait for one client, beyond what the network holds. One that reads stays far below it. */
const MAX_WAITING_PACKETS = 2000;

interface Connection {
  writeBuffer: unknown[];
  close(discard: boolean): void;
}

function dropIfBehind(this: Connection): void {
  if (this.writeBuffer.length >= MAX_WAITING_PACKETS) this.close(true);
}

/** Cuts off a client that has stopped reading, since socket.io would queue for it without limit. */
export function dropSlowReaders(io: Pick<Server, 'engine'>): void {
  io.engine.on('connection', (connection) => connection.on('packetCreate', dropIfBehind));
}
