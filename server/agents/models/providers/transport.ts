import { Agent, interceptors, request } from 'undici';
import { lostReply } from './failure.ts';

// A move has its own deadline, which may be longer than undici's five minutes.
const dispatcher = new Agent({ headersTimeout: 0, bodyTimeout: 0 }).compose(
  interceptors.redirect({ maxRedirections: 20 }),
);

/** The SDKs' `fetch`. No reply is streamed, and Node's own spends a quarter of a call's CPU on streams. */
export async function fetchWhole(url: string | URL | Request, init: RequestInit = {}): Promise<Response> {
  const { statusCode, headers, body } = await request(String(url), {
    method: init.method,
    headers: [...(init.headers as Headers), ['accept-encoding', 'identity']].flat(),
    body: init.body as string,
    signal: init.signal,
    dispatcher,
  });
  const text = await body.text().catch(() => {
    throw lostReply();
  });
  return new Response(text || null, { status: statusCode, headers: headers as Record<string, string> });
}
