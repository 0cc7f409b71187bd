import { randomUUID } from 'node:crypto';
import { io } from 'socket.io-client';
import type { View } from '../../shared/protocol/match.ts';

export const CAR = '1b1p1s/used-car';

/** A stalled server resets idle connections just as they are reused, so each call has its own. */
export const HEADERS = { 'content-type': 'application/json', connection: 'close' };

export interface Caller {
  url: string;
  token?: string;
}

export function request({ url, token }: Caller, path: string, body?: object): Promise<Response> {
  return fetch(`${url}/api${path}`, {
    headers: { ...HEADERS, ...(token && { authorization: `Bearer ${token}` }) },
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
    signal: AbortSignal.timeout(60_000),
  });
}

export async function call<Answer>(caller: Caller, path: string, body?: object): Promise<Answer> {
  const response = await request(caller, path, body);
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  return (await response.json()) as Answer;
}

export async function guest(url: string): Promise<Caller> {
  return { url, token: (await call<{ token: string }>({ url }, '/guests', { name: 'Player' })).token };
}

export const connect = ({ url, token }: Caller) =>
  io(url, {
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
    timeout: 50_000,
    ackTimeout: 60_000,
    auth: { token },
  }).on('connect_error', (cause) => {
    throw new Error('A socket could not connect.', { cause });
  });

export const startMatch = async (caller: Caller, body: object): Promise<View> =>
  (await call<{ match: View }>(caller, '/matches', body)).match;

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** Offers the caller's limit until the match ends, and gives the time of each move. */
export async function playOut(caller: Caller, match: View): Promise<number[]> {
  const times: number[] = [];
  while (!match.outcome) {
    const move = match.turn?.final ? { action: 'reject' } : { priceCents: match.you?.limitCents };
    const turn = { key: randomUUID(), turnId: match.turn?.id, moves: [move] };
    if (match.turn) times.push(await timed(() => call(caller, `/matches/${match.id}/moves`, turn)));
    ({ match } = await call<{ match: View }>(caller, `/matches/${match.id}`));
  }
  return times;
}

export const percentile = (times: number[], share: number): number =>
  Number(times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1]?.toFixed(1));

export const spread = (times: number[]): string => `${percentile(times, 0.5)}, ${percentile(times, 0.99)}`;
