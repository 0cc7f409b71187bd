import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocket, WebSocketServer, type ServerOptions } from 'ws';

const corked: Duplex[] = [];

function writeAll(): void {
  for (const stream of corked.splice(0)) stream.uncork();
}

const AS_TEXT = { binary: false };

class BatchedSocket extends WebSocket {
  stream!: Duplex;

  /** As engine.io calls it. Node writes a buffer with less work than a string. */
  override send(packet: string, sent: unknown): void {
    this.stream.cork();
    if (corked.push(this.stream) === 1) process.nextTick(writeAll);
    super.send(Buffer.from(packet), AS_TEXT, sent as () => void);
  }
}

/** A `wsEngine` for socket.io that sends all of a commit's news together, once it has all been encoded. */
export class BatchedWrites extends WebSocketServer {
  constructor(options: ServerOptions) {
    super({ ...options, WebSocket: BatchedSocket });
  }

  override handleUpgrade(
    request: IncomingMessage,
    stream: Duplex,
    head: Buffer,
    done: (socket: WebSocket, request: IncomingMessage) => void,
  ): void {
    super.handleUpgrade(request, stream, head, (socket) => done(Object.assign(socket, { stream }), request));
  }
}
