import express, { type ErrorRequestHandler, type Request, type Response } from 'express';
import { z } from 'zod';
import { AccountRole, type Player } from '../../shared/protocol/api.ts';
import { isRefusal, refuse, type Refusal, type RefusalCode } from '../../shared/protocol/refusal.ts';
import { bearerOf, identify, NEEDS_PLAYER } from '../accounts/identify.ts';
import type { Players } from '../accounts/players.ts';
import type { Log } from '../log.ts';
import { checked, MAX_PAYLOAD_BYTES, SERVER_FAULT } from './input.ts';
import type { LimitName, RateLimits } from './rate-limits.ts';
import { readFile } from './read-file.ts';

const STATUS: Record<RefusalCode, number> = {
  invalid: 400,
  unauthorized: 401,
  forbidden: 403,
  'not-found': 404,
  'not-your-turn': 409,
  'stale-turn': 409,
  'match-ended': 409,
  'ambiguous-price': 422,
  'beyond-limit': 422,
  'nothing-to-accept': 422,
  'rate-limited': 429,
  'spending-cap': 429,
  unavailable: 503,
};

type Method = 'get' | 'post' | 'patch' | 'delete';

interface Options<Input> {
  /** One line for the OpenAPI file. */
  summary?: string;
  /** The answer's shape, for the OpenAPI file. */
  output?: z.ZodType;
  /** Checks the query of a GET, and the body of anything else. */
  input?: z.ZodType<Input>;
  /** A limit on top of the general one. It counts by player, or by address on an open route. */
  limit?: LimitName;
  /** The body is a file of at most this size, and the input is its bytes. It is read once the caller is let in. */
  fileBytes?: number;
}

interface Call<Input, Caller> {
  player: Caller;
  input: Input;
  /** The path's `:id`. */
  id: string;
  response: Response;
}

type Handler<Input, Caller> = (call: Call<Input, Caller>) => object | Promise<object>;

interface Asked {
  request: Request;
  response: Response;
  id: string;
  input: unknown;
}

export interface Route extends Options<unknown> {
  method: Method;
  path: string;
  /** The least role that may call it; null where no player is needed. */
  role: AccountRole | null;
}

/** Names the caller by a feature's own credential, if the request holds one. */
type Pass = (request: Request) => Promise<Player | undefined>;

const HAS_NUL = refuse('invalid', 'Text cannot hold the character U+0000.');

const rankOf = (role: AccountRole) => AccountRole.options.indexOf(role);

/** The routes under /api. Each call is identified, counted and checked here, so a handler only answers. */
export class Api {
  readonly router = express.Router();
  readonly routes: Route[] = [];
  readonly #passes = new Map<string, Pass>();
  readonly #answers = new Map<string, (asked: Asked) => Promise<object>>();

  constructor(
    private readonly players: Players,
    private readonly limits: RateLimits,
  ) {}

  open<Input>(
    method: Method,
    path: string,
    options: Options<Input>,
    handler: Handler<Input, Player | undefined>,
  ): void {
    this.#add(method, path, options, null, handler);
  }

  forPlayers<Input>(
    method: Method,
    path: string,
    options: Options<Input>,
    handler: Handler<Input, Player>,
  ): void {
    this.forRole('guest', method, path, options, handler);
  }

  /** For this role and those above it. */
  forRole<Input>(
    role: AccountRole,
    method: Method,
    path: string,
    options: Options<Input>,
    handler: Handler<Input, Player>,
  ): void {
    this.#add(method, path, options, role, handler as Handler<Input, Player | undefined>);
  }

  /** On this route alone, a pass goes before any token. */
  acceptPass(method: Method, path: string, pass: Pass): void {
    this.#passes.set(`${method} ${path}`, pass);
  }

  /** Identifies and counts the caller, who must have this role if one is named. */
  async admit(
    request: Request,
    role: AccountRole | null,
    pass?: Pass,
  ): Promise<Player | undefined | Refusal> {
    const { headers, ip = '' } = request;
    const player = (await pass?.(request)) ?? (await identify(this.players, bearerOf(headers), headers));
    const tooFast = await this.limits.countCall(isRefusal(player) ? undefined : player?.id, ip);
    if (tooFast || isRefusal(player) || !role) return tooFast ?? player;
    if (!player) return NEEDS_PLAYER;
    if (rankOf(player.role) >= rankOf(role)) return player;
    return refuse('forbidden', role === 'player' ? 'This needs an account.' : `Only an ${role} can do that.`);
  }

  /** Answers as a route does, for another protocol that stands in front of it. */
  call(method: Method, path: string, asked: Asked): Promise<object> {
    const answer = this.#answers.get(`${method} ${path}`);
    if (!answer) throw new Error(`There is no route ${method} ${path}.`);
    return answer(asked);
  }

  #add<Input>(
    method: Method,
    path: string,
    options: Options<Input>,
    role: AccountRole | null,
    handler: Handler<Input, Player | undefined>,
  ): void {
    const { input: schema, limit } = options;
    const name = `${method} ${path}`;
    // At its first use, or every route would slow the start.
    let compiled: typeof schema;
    const answer = async ({ request, response, id, input: sent }: Asked): Promise<object> => {
      const player = await this.admit(request, role, this.#passes.get(name));
      if (isRefusal(player)) return player;
      if (id.includes('\0')) return HAS_NUL;
      if (schema && sent === undefined)
        return refuse('invalid', 'Send a JSON body, with "Content-Type: application/json".');
      const input = schema ? checked((compiled ??= z.compile(schema)), sent) : { value: undefined as Input };
      if (isRefusal(input)) return input;
      const tooMany =
        limit && (await this.limits.count(limit, role && player ? player.id : (request.ip ?? '')));
      if (tooMany) return tooMany;
      const given = options.fileBytes ? await readFile(request, response, options.fileBytes) : input;
      return isRefusal(given) ? given : handler({ player, input: given.value as Input, id, response });
    };
    this.routes.push({ ...options, method, path, role });
    this.#answers.set(name, answer);
    const body = method === 'get' || !schema ? [] : [readJson];
    this.router[method](path, ...body, async (request, response) => {
      const input: unknown = method === 'get' ? request.query : request.body;
      send(response, await answer({ request, response, id: String(request.params.id), input }));
    });
  }
}

export const readJson = express.json({ limit: MAX_PAYLOAD_BYTES });

export function send(response: Response, answer: object, status?: number): void {
  if (isRefusal(answer)) {
    response.status(status ?? STATUS[answer.error.code]);
    if (answer.error.retryAfterSeconds) response.set('Retry-After', String(answer.error.retryAfterSeconds));
  }
  response.set('Cache-Control', 'no-store').json(answer);
}

/** Express and its body parser mark the client's own mistakes with a 4xx status. */
export const handleErrors =
  (log: Log): ErrorRequestHandler =>
  (error: Error & { status?: number }, _request, response, next) => {
    if (response.headersSent) return next(error);
    if (error.status && error.status < 500) {
      const why = error.status === 413 ? `it is larger than ${MAX_PAYLOAD_BYTES / 1024} kB` : error.message;
      return send(response, refuse('invalid', `The request could not be read: ${why}.`), error.status);
    }
    // PostgreSQL's text cannot hold that character.
    if (error.message?.includes('"UTF8": 0x00')) return send(response, HAS_NUL);
    log.error({ err: error }, 'A request failed.');
    send(response, SERVER_FAULT, 500);
  };
