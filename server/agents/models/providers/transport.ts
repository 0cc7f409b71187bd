import { Agent, EnvHttpProxyAgent, interceptors, request, type Dispatcher } from 'undici';
import type { OutboundProxy } from '../proxy.ts';
import { connectionFailure, Failure, lostReply } from './failure.ts';

const following = (agent: Dispatcher) => agent.compose(interceptors.redirect({ maxRedirections: 20 }));
const direct = following(new Agent());

/** The SDKs' `fetch`. */
export function fetchVia(proxy: OutboundProxy | undefined): typeof fetch {
  if (!proxy) return (url, init) => fetchWhole(direct, url, init);
  let dispatcher: Dispatcher | undefined;
  return async (url, init) => {
    dispatcher ??= following(agentFor(proxy));
    return fetchWhole(dispatcher, url, init).catch((error: Error) => {
      if (error instanceof Failure || init?.signal?.aborted) throw error;
      // undici calls a refused tunnel an abort, which the SDKs would report as a time-out.
      const reason = error.name === 'AbortError' ? error.message : connectionFailure(error).message;
      throw new Failure('network', `${reason}, with ${proxy.variable} set`);
    });
  };
}

function agentFor({ variable, url, noProxy }: OutboundProxy): Dispatcher {
  try {
    // Most proxies tunnel only to port 443, so plain HTTP is handed to them as it is.
    return new EnvHttpProxyAgent({ httpProxy: url, httpsProxy: url, noProxy, proxyTunnel: false });
  } catch {
    throw new Failure('network', `${variable} is not the address of a proxy`);
  }
}

/** No reply is streamed, and Node's own `fetch` spends a quarter of a call's CPU on streams. */
async function fetchWhole(
  dispatcher: Dispatcher,
  url: string | URL | Request,
  init: RequestInit = {},
): Promise<Response> {
  const { statusCode, headers, body } = await request(String(url), {
    method: init.method,
    headers: [...(init.headers as Headers), ['accept-encoding', 'identity']].flat(),
    body: init.body as string,
    signal: init.signal,
    // A move has its own deadline, which may be longer than undici's five minutes.
    headersTimeout: 0,
    bodyTimeout: 0,
    dispatcher,
  });
  const text = await body.text().catch(() => {
    throw lostReply();
  });
  return new Response(text || null, { status: statusCode, headers: headers as Record<string, string> });
}
