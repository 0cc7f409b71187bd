import { createServer, IncomingMessage, ServerResponse, type Server } from 'node:http';
import type { Express } from 'express';
import { allRead } from '../loop-turn.ts';

/** Longer than a load balancer keeps an idle connection, or it would send on one that has just closed. */
const KEEP_ALIVE_MS = 75_000;

/**
 * Express gives each request and response a new prototype, which makes V8 build their shapes again every time.
 * These are born with the prototypes that it wants.
 */
export function httpServerFor(app: Express): Server {
  class Request extends IncomingMessage {}
  class Response<Asked extends IncomingMessage> extends ServerResponse<Asked> {}
  app.request = Object.setPrototypeOf(Request.prototype, app.request);
  app.response = Object.setPrototypeOf(Response.prototype, app.response);
  return createServer(
    { IncomingMessage: Request, ServerResponse: Response, keepAliveTimeout: KEEP_ALIVE_MS },
    (request, response) => void allRead().then(() => app(request, response)),
  );
}
