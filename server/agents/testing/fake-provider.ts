import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { anthropicReply, objectionTo, openaiReply, type Protocol, type Said, type WireBody } from './wire.ts';

export interface FakeRequest {
  protocol: Protocol;
  headers: IncomingHttpHeaders;
  body: WireBody;
  system: string;
  /** The newest user turn. */
  last: string;
  /** How many requests came before this one. */
  index: number;
}

export type FakeReply =
  | string
  | Said
  /** Sent just as it is: an error, or a reply in a shape of one's own. A string body goes as HTML. */
  | { status: number; body?: unknown; headers?: Record<string, string> }
  /** The connection is dropped at once, or the body stops half-way, cut or for ever, or is not JSON. */
  | { mishap: 'dropped' | 'cut' | 'stalled' | 'broken' };

export type Mock = (request: FakeRequest) => FakeReply | Promise<FakeReply>;

export interface FakeProvider {
  /** The `baseUrl` for each SDK. */
  urls: Record<Protocol, string>;
  requests: FakeRequest[];
  /** The most requests that were in hand at one time. */
  peak: number;
  close(): Promise<void>;
}

const PATHS: Record<string, Protocol> = { '/v1/chat/completions': 'openai', '/v1/messages': 'anthropic' };

/** A loopback server that speaks both providers' protocols, and answers 400 to whatever they would. */
export async function startFakeProvider({ reply, delayMs = 0 }: { reply: Mock; delayMs?: number }) {
  let inHand = 0;

  async function answer(incoming: IncomingMessage): Promise<[Protocol, WireBody, FakeReply]> {
    const protocol = PATHS[incoming.url ?? ''];
    const body = (await json(incoming)) as WireBody;
    if (!protocol) return ['openai', body, { status: 404, body: { error: { message: 'No such route.' } } }];
    const request = {
      protocol,
      headers: incoming.headers,
      body,
      system: body.system ?? body.messages[0]?.content ?? '',
      last: body.messages.at(-1)?.content ?? '',
      index: fake.requests.length,
    };
    fake.requests.push(request);
    const message = objectionTo(protocol, body);
    if (message)
      return [protocol, body, { status: 400, body: { error: { type: 'invalid_request_error', message } } }];
    if (delayMs > 0) await sleep(delayMs);
    return [protocol, body, await reply(request)];
  }

  const server = createServer((incoming, response) => {
    fake.peak = Math.max(fake.peak, ++inHand);
    answer(incoming)
      .then(([protocol, body, replied]) => send(response, protocol, body, replied))
      .catch((error: Error) =>
        sendRaw(response, { status: 400, body: { error: { message: error.message } } }),
      )
      .finally(() => inHand--);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const fake: FakeProvider = {
    urls: { openai: `${url}/v1`, anthropic: url },
    requests: [],
    peak: 0,
    async close() {
      if (!server.listening) return;
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
  return fake;
}

function send(response: ServerResponse, protocol: Protocol, request: WireBody, reply: FakeReply): void {
  const said = typeof reply === 'string' ? { text: reply } : reply;
  if ('status' in said) return sendRaw(response, said);
  if (!('mishap' in said)) {
    const body = (protocol === 'openai' ? openaiReply : anthropicReply)(request, said);
    return sendRaw(response, { status: 200, body });
  }
  if (said.mishap === 'dropped') return void response.destroy();
  response.writeHead(200, { 'content-type': 'application/json' });
  response.write('{"id": "half', () => {
    if (said.mishap === 'cut') response.destroy();
    if (said.mishap === 'broken') response.end();
  });
}

function sendRaw(
  response: ServerResponse,
  { status, body, headers }: Extract<FakeReply, { status: number }>,
) {
  const isJson = typeof body === 'object';
  response.writeHead(status, { 'content-type': isJson ? 'application/json' : 'text/html', ...headers });
  response.end(isJson ? JSON.stringify(body) : body);
}
