import { pipeline } from 'node:stream/promises';
import { seatOf } from '../../shared/engine/lifecycle.ts';
import type { Player } from '../../shared/protocol/api.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import { isOpenTo, viewFor } from '../matches/actions.ts';
import type { Services } from '../services.ts';
import { send } from '../web/api.ts';
import { ownName } from './names.ts';
import { asPlayer } from './players.ts';
import { seatsOf } from './seats.ts';

const PATH = '/me/data';

const isList = (value: unknown): value is AsyncIterable<unknown> => Symbol.asyncIterator in Object(value);

/** JSON in pieces. A Map is an object whose fields are made only when their turn comes. */
async function* jsonOf(value: unknown): AsyncGenerator<string> {
  let comma = '';
  if (value instanceof Map) {
    yield '{';
    for (const [name, make] of value) {
      yield `${comma}\n${JSON.stringify(name)}: `;
      yield* jsonOf(await make());
      comma = ',';
    }
    yield '\n}';
  } else if (isList(value)) {
    yield '[';
    for await (const item of value) {
      yield `${comma}\n`;
      yield* jsonOf(item);
      comma = ',';
    }
    yield ']';
  } else {
    yield JSON.stringify(value ?? null);
  }
}

/** Each match as its player is shown it now, so a held reveal stays held. */
async function* matchesOf({ db, matches: { store } }: Services, player: Player) {
  for await (const seats of seatsOf(db, player.id)) {
    for (const match of await store.read(seats.map(({ matchId }) => matchId))) {
      const { state } = match;
      const { id, createdAt } = state.setup;
      const seat = seatOf(state, player.id) ?? '';
      const events = state.handovers.includes(seat) ? await store.eventsOf(id) : [];
      yield {
        id,
        createdAt: new Date(createdAt),
        ...(isOpenTo(state, player) && viewFor(match, player)),
        handovers: events.filter(
          (event) => (event.type === 'delegated' || event.type === 'proposed') && event.seat === seat,
        ),
      };
    }
  }
}

async function dataOf(services: Services, id: string): Promise<Map<string, () => unknown>> {
  const { db, players } = services;
  const { player, authUser, spend } = db.prisma;
  const row = await player.findUniqueOrThrow({ where: { id } });
  const { hidden, banned, createdAt } = row;
  const sessions = { select: { createdAt: true, expiresAt: true } };
  async function* agents() {
    for (const agent of await player.findMany({ where: { ownerId: id } })) yield dataOf(services, agent.id);
  }
  return new Map<string, () => unknown>([
    ['player', () => ({ ...asPlayer(row), name: ownName(row), hidden, banned, createdAt })],
    ['account', () => authUser.findUnique({ where: { playerId: id }, select: { username: true, sessions } })],
    ['matches', () => matchesOf(services, asPlayer(row))],
    ['spending', () => spend.findMany({ where: { playerId: id }, omit: { playerId: true } })],
    ...[...players.exporters].map(([name, data]) => [name, () => data(id)] as const),
    ['agents', agents],
  ]);
}

/** It streams, so it answers for itself instead of giving the API an object. */
export function downloadRoute(services: Services): void {
  const { api, limits } = services;
  api.routes.push({ method: 'get', path: PATH, role: 'guest', summary: 'Download all of your data' });
  api.router.get(PATH, async (request, response) => {
    const player = await api.admit(request, 'guest');
    const { id } = player as Player;
    const refusal = isRefusal(player) ? player : await limits.count('downloads', id);
    if (refusal) return send(response, refusal);
    const data = await dataOf(services, id);
    response.attachment('counteroffer-data.json').set('Cache-Control', 'no-store');
    await pipeline(jsonOf(data), response).catch((error: unknown) => {
      if (Object(error).code !== 'ERR_STREAM_PREMATURE_CLOSE')
        services.log.error({ err: error }, 'A download failed.');
    });
  });
}
