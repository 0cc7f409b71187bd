import { randomUUID } from 'node:crypto';
import { io } from 'socket.io-client';
import { onTestFinished, vi } from 'vitest';

export const CAR = '1b1p1s/used-car';
export const CAR_LIMITS = { b1: 1_800_000, s1: 1_400_000 };

/** Someone using the public API: a guest or, with no token, a spectator. It remembers all that it was sent. */
export class Client {
  readonly received: string[] = [];

  constructor(
    public url: string,
    readonly token?: string,
    readonly id?: string,
  ) {}

  static async guest(url: string, name = 'Guest') {
    const { token, player } = await new Client(url).post('/guests', { name });
    return new Client(url, token, player.id);
  }

  async call(method: string, path: string, body?: unknown) {
    const response = await fetch(`${this.url}/api${path}`, {
      method,
      headers: {
        'content-type': 'application/json',
        ...(this.token && { authorization: `Bearer ${this.token}` }),
      },
      body: JSON.stringify(body),
    });
    const text = await response.text();
    this.received.push(text);
    return { ...JSON.parse(text), httpStatus: response.status };
  }

  get = (path: string) => this.call('GET', path);
  post = (path: string, body?: unknown) => this.call('POST', path, body);
  view = async (matchId: string) => (await this.get(`/matches/${matchId}`)).match;

  /** Starts a match about the used car, unless the options name another task. */
  start = (seats: Record<string, string>, options = {}) =>
    this.post('/matches', { task: CAR, seats, ...options });

  /** The view, once it is as wanted. */
  until = (matchId: string, wanted: (view) => unknown) =>
    vi.waitUntil(() => this.view(matchId).then((view) => wanted(view) && view), {
      timeout: 20_000,
      interval: 10,
    });

  /** Waits for this player's turn, and plays it. */
  async move(matchId: string, ...moves: object[]) {
    const { turn } = await this.until(matchId, (view) => view.turn ?? view.outcome);
    return this.post(`/matches/${matchId}/moves`, { key: randomUUID(), turnId: turn?.id ?? 'none', moves });
  }

  async connect(extraHeaders?: Record<string, string>) {
    const auth = { token: this.token };
    const socket = io(this.url, {
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
      auth,
      extraHeaders,
    });
    onTestFinished(() => void socket.close());
    const updates = [];
    socket.onAny((event, payload) => {
      this.received.push(JSON.stringify(payload));
      if (event === 'match:update') updates.push(payload);
    });
    await new Promise((connected, failed) => socket.once('connect', connected).once('connect_error', failed));
    const ask = async (event: string, payload: unknown) => {
      const answer = await socket.emitWithAck(event, payload);
      this.received.push(JSON.stringify(answer));
      return answer;
    };
    return { socket, updates, ask };
  }
}

/** Two people at a match about the used car. */
export async function seatTwo(url: string, options = {}) {
  const [buyer, seller] = await Promise.all([Client.guest(url, 'Buyer'), Client.guest(url, 'Seller')]);
  const { match, invites } = await buyer.start(
    { b1: 'me', s1: 'invite' },
    { limitsCents: CAR_LIMITS, ...options },
  );
  await seller.post(`/invites/${invites.s1}`);
  return { buyer, seller, id: match.id as string };
}
