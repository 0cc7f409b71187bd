import { isRefusal, refuse, type Refusal } from '../../shared/protocol/refusal.ts';

const UNREACHABLE = refuse(
  'unavailable',
  'The server cannot be reached. Check your connection and try again.',
);

/** The Date header counts whole seconds, so a smaller difference than this is noise. */
const LEAST_SKEW_MS = 2000;
let skewMs = 0;

/** The time by the server's clock, in which deadlines are given. */
export const serverNow = (): number => Date.now() + skewMs;

function noteServerTime(response: Response): void {
  const skew = Date.parse(response.headers.get('Date') ?? '') + 500 - Date.now();
  skewMs = Math.abs(skew) >= LEAST_SKEW_MS ? skew : 0;
}

/** Calls the API. It never throws: a network fault is a refusal like any other. A file goes as it is. */
export async function call<Answer>(
  method: 'GET' | 'POST' | 'PATCH' | 'DELETE',
  path: string,
  body?: object,
  signal?: AbortSignal,
): Promise<Answer | Refusal> {
  try {
    const json = body && { headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) };
    const response = await fetch(path, { method, signal, ...(body instanceof Blob ? { body } : json) });
    noteServerTime(response);
    return (await response.json()) as Answer | Refusal;
  } catch {
    return UNREACHABLE;
  }
}

export type Failure = Refusal['error'];

/** The cache's fetcher, which has to throw. */
export async function load<Answer>(
  path: string,
  asked: Promise<unknown> = call('GET', path),
): Promise<Answer> {
  const answer = await asked;
  if (isRefusal(answer)) throw answer.error;
  return answer as Answer;
}

/** A path with those parameters that have a value. */
export function withQuery(path: string, query: Record<string, string | number | null | undefined>): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}
