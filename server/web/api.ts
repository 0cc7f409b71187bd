import express, { type ErrorRequestHandler, type Request, type Response } from 'express';
import type { z } from 'zod';
import type { Player } from '../../shared/protocol/api.ts';
import { isRefusal, refuse, type Refusal, type RefusalCode } from '../../shared/protocol/refusal.ts';
import { identify, NEEDS_PLAYER } from '../accounts/identify.ts';
import type { Players } from '../accounts/players.ts';
import type { Log } from '../log.ts';
import { checked, MAX_PAYLOAD_BYTES, SERVER_FAULT } from './input.ts';
import type { LimitName, RateLimits } from './rate-limits.ts';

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

type Method = 'get' | 'post' | 'patch';

interface Options<Input> {
  /** Checks the query of a GET, and the body of anything else. */
  input?: z.ZodType<Input>;
  /** A limit on top of the general one. It counts by player, or by address on an open route. */
  limit?: LimitName;
}

interface Call<Input, Caller> {
  player: Caller;
  input: Input;
  /** The path's `:id`. */
  id: string;
  response: Response;
}

type Handler<Input, Caller> = (call: Call<Input, Caller>) => object | Promise<object>;

/** The routes under /api. Each call is identified, counted and checked here, so a handler only answers. */
export class Api {
  readonly router = express.Router();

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
    this.#add(method, path, options, false, handler);
  }

  forPlayers<Input>(
    method: Method,
    path: string,
    options: Options<Input>,
    handler: Handler<Input, Player>,
  ): void {
    this.#add(method, path, options, true, handler as Handler<Input, Player | undefined>);
  }

  #add<Input>(
    method: Method,
    path: string,
    { input: schema, limit }: Options<Input>,
    needsPlayer: boolean,
    handler: Handler<Input, Player | undefined>,
  ): void {
    const answer = async (request: Request, response: Response): Promise<object> => {
      const address = request.ip ?? '';
      const player = await identify(
        this.players,
        request.headers.authorization?.replace(/^bearer +/i, ''),
        request.headers,
      );
      const known = isRefusal(player) ? undefined : player;
      const tooFast = await this.limits.countCall(known?.id, address);
      if (tooFast || isRefusal(player)) return tooFast ?? (player as Refusal);
      if (needsPlayer && !player) return NEEDS_PLAYER;

      if (schema && method !== 'get' && request.body === undefined) {
        return refuse('invalid', 'Send a JSON body, with "Content-Type: application/json".');
      }
      const input = schema
        ? checked(schema, method === 'get' ? request.query : request.body)
        : { value: undefined as Input };
      if (isRefusal(input)) return input;
      const tooMany = limit && (await this.limits.count(limit, needsPlayer && player ? player.id : address));
      return tooMany ?? handler({ player, input: input.value, id: String(request.params.id), response });
    };
    const body = method === 'get' || !schema ? [] : [readJson];
    this.router[method](path, ...body, async (request, response) =>
      send(response, await answer(request, response)),
    );
  }
}

const readJson = express.json({ limit: MAX_PAYLOAD_BYTES });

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
    log.error({ err: error }, 'A request failed.');
    send(response, SERVER_FAULT, 500);
  };
