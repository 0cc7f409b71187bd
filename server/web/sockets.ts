import type { Server as HttpServer } from 'node:http';
import proxyAddress from 'proxy-addr';
import { Server, type Socket } from 'socket.io';
import { z } from 'zod';
import type { Player } from '../../shared/protocol/api.ts';
import { isRefusal, refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import type { ClientEvents, ServerEvents } from '../../shared/protocol/sockets.ts';
import { identify } from '../accounts/identify.ts';
import type { Players } from '../accounts/players.ts';
import type { Log } from '../log.ts';
import { allRead } from '../loop-turn.ts';
import type { Trust } from './app.ts';
import { BatchedWrites } from './batched-writes.ts';
import { checked, MAX_PAYLOAD_BYTES, SERVER_FAULT } from './input.ts';
import { jsonParser } from './json-parser.ts';
import type { RateLimits } from './rate-limits.ts';

interface SocketData {
  player: Player | undefined;
}

type Untyped = Record<string, (...args: unknown[]) => void>;
export type PlayerSocket = Socket<Untyped, ServerEvents, Untyped, SocketData>;

type Handler<Input> = (socket: PlayerSocket, input: Input) => object | void | Promise<object | void>;

const MAX_ROOMS = 500;

/** Puts a socket in a room, unless it is in too many. */
export function enter(socket: PlayerSocket, room: string): Refusal | undefined {
  if (socket.rooms.size > MAX_ROOMS) {
    return refuse('rate-limited', `One socket can watch ${MAX_ROOMS} matches and feeds. Unwatch one first.`);
  }
  // A socket that has closed meanwhile would never leave it.
  if (socket.connected) void socket.join(room);
  return undefined;
}

/** The socket server. Like a route, each event is counted and checked here, so a handler only answers. */
export class Sockets {
  readonly io: Server<Untyped, ServerEvents, Untyped, SocketData>;
  /** Shared by all sockets, so that an idle one costs little memory. */
  readonly #listeners: [string, (this: PlayerSocket, ...args: unknown[]) => void][] = [];

  constructor(
    http: HttpServer,
    players: Players,
    private readonly limits: RateLimits,
    trust: Trust,
    private readonly log: Log,
  ) {
    this.io = new Server(http, {
      serveClient: false,
      maxHttpBufferSize: MAX_PAYLOAD_BYTES,
      wsEngine: BatchedWrites,
      parser: jsonParser,
    });
    this.io.use(async (socket, next) => {
      socket.handshake.address = proxyAddress(socket.request, trust) ?? socket.handshake.address;
      const { auth, headers, address } = socket.handshake;
      const caller =
        (await limits.count('connections', address)) ??
        (await identify(players, auth.token, headers).catch((error: unknown) => this.#failed(error)));
      if (isRefusal(caller)) return next(Object.assign(new Error(caller.error.message), { data: caller }));
      socket.data.player = caller;
      next();
    });
    this.io.on('connection', (socket) => {
      for (const [event, listener] of this.#listeners) socket.on(event, listener);
    });
    players.onEvict((playerId) => this.drop(({ data }) => data.player?.id === playerId));
  }

  get events(): string[] {
    return this.#listeners.map(([event]) => event);
  }

  /** Cuts these sockets off as a network would, so that their clients connect, and are identified, again. */
  drop(chosen: (socket: PlayerSocket) => boolean): void {
    for (const socket of this.io.sockets.sockets.values()) {
      if (!chosen(socket)) continue;
      // A closing connection still reads for a moment.
      for (const event of this.events) socket.removeAllListeners(event);
      socket.conn.close(true);
    }
  }

  on<Input>(event: keyof ClientEvents, schema: z.ZodType<Input>, handler: Handler<Input>): void {
    const compiled = z.compile(schema);
    const answer = async (socket: PlayerSocket, payload: unknown, acknowledge: unknown) => {
      let result: object | void;
      try {
        await allRead();
        const input =
          (await this.limits.countCall(socket.data.player?.id, socket.handshake.address)) ??
          checked(compiled, payload);
        result = isRefusal(input) ? input : await handler(socket, input.value);
      } catch (error) {
        result = this.#failed(error);
      }
      if (typeof acknowledge === 'function') acknowledge(result ?? {});
    };
    this.#listeners.push([
      event,
      function (...args) {
        void answer(this, args[0], args.at(-1));
      },
    ]);
  }

  /** The ids of the sockets in a room, if it has any. */
  members(room: string): ReadonlySet<string> | undefined {
    return this.io.sockets.adapter.rooms.get(room);
  }

  find(id: string): PlayerSocket | undefined {
    return this.io.sockets.sockets.get(id);
  }

  #failed(error: unknown) {
    this.log.error({ err: error }, 'A socket event failed.');
    return SERVER_FAULT;
  }
}
