import type { MatchEvent, PlayedMove } from '../../shared/engine/state.ts';
import { isRefusal, type Refusal } from '../../shared/protocol/refusal.ts';
import { rewriteEvent } from '../db/account-writes.ts';
import type { Services } from '../services.ts';
import { checkNotLastAdmin } from './last-admin.ts';
import { NO_SUCH_PLAYER, refreshPages, showName } from './names.ts';
import { leaveOpenMatches, seatsOf } from './seats.ts';

const DELETED = {
  name: 'Deleted player',
  hiddenName: null,
  role: 'guest',
  tokenHash: null,
  ownerId: null,
  hidden: true,
  deleted: true,
};

/** Deletes a player, and the agents that they own. Their matches stay, with no name and none of their words. */
export async function erase(services: Services, id: string): Promise<object | Refusal> {
  const ids = await services.players.inTurn(() => shutOut(services, id));
  if (isRefusal(ids)) return ids;
  for (const playerId of ids) await finish(services, playerId);
  return {};
}

/** Finishes the erasures that a crash cut short, and drops the words that another process has erased. */
export function followErasures(services: Services): void {
  const { cluster, db, matches, log } = services;
  cluster.whileLeading({
    async start() {
      for (const { playerId } of await db.prisma.pendingErasure.findMany())
        await finish(services, playerId).catch((err: unknown) =>
          log.error({ err }, 'An erasure is unfinished.'),
        );
    },
  });
  cluster.onNotice('blanked', async (playerId) => {
    for (const { state } of matches.store.all())
      if (Object.values(state.occupants).includes(playerId)) await matches.reread(state.setup.id);
  });
}

/** The step that is done all at once. From here on the player can add nothing. */
async function shutOut(services: Services, id: string): Promise<string[] | Refusal> {
  const { db, players } = services;
  const { prisma } = db;
  const row = await prisma.player.findUnique({ where: { id, deleted: false } });
  const refusal = row ? await checkNotLastAdmin(db, row) : NO_SUCH_PLAYER;
  if (refusal) return refusal;
  const ids = [id, ...(await prisma.player.findMany({ where: { ownerId: id } })).map((agent) => agent.id)];
  await prisma.$transaction([
    prisma.authUser.deleteMany({ where: { playerId: id } }),
    prisma.player.updateMany({ where: { id: { in: ids } }, data: DELETED }),
    prisma.pendingErasure.createMany({ data: ids.map((playerId) => ({ playerId })) }),
  ]);
  for (const playerId of ids) {
    players.evict(playerId);
    showName(services, { id: playerId, name: DELETED.name });
  }
  return ids;
}

async function finish(services: Services, playerId: string): Promise<void> {
  const { db, matches, players } = services;
  await leaveOpenMatches(matches, playerId);
  for await (const seats of seatsOf(db, playerId))
    await Promise.all(seats.map(({ matchId, seat }) => blankSeat(services, matchId, seat)));
  services.cluster.notify('blanked', playerId);
  await refreshPages(services, playerId);
  for (const eraser of players.erasers) await eraser(playerId);
  await db.prisma.pendingErasure.deleteMany({ where: { playerId } });
  db.purge?.();
}

async function blankSeat({ db, matches }: Services, matchId: string, seat: string): Promise<void> {
  const rows = await db.prisma.event.findMany({ where: { matchId } });
  const writes = rows.flatMap(({ sequence, body }) => {
    const event = JSON.parse(body) as MatchEvent;
    const blank = 'seat' in event && event.seat === seat ? withoutWords(event, sequence) : withoutNote(event);
    return blank ? [rewriteEvent(matchId, sequence, blank)] : [];
  });
  if (writes.length === 0) return;
  await db.commit(writes);
  await matches.reread(matchId);
}

const silent = (moves: PlayedMove[]) => moves.map((move) => ({ ...move, text: '' }));

/** Actions and prices stay, and they alone decide a result. A delegate's words may echo its instructions. */
function withoutWords(event: MatchEvent, sequence: number): MatchEvent | undefined {
  switch (event.type) {
    case 'moved': {
      const { note: _note, interventions: _interventions, ...rest } = event;
      return { ...rest, key: `erased-${sequence}`, moves: silent(event.moves) };
    }
    case 'said':
      return { ...event, key: `erased-${sequence}`, text: '' };
    case 'delegated':
      return { ...event, delegation: { ...event.delegation, instructions: '' } };
    case 'proposed':
      return { ...event, proposal: { turnId: event.proposal.turnId, moves: silent(event.proposal.moves) } };
    default:
      return undefined;
  }
}

/** Another seat's delegate wrote its notes after reading this player's words. */
function withoutNote(event: MatchEvent): MatchEvent | undefined {
  if (event.type === 'moved' && event.delegated && event.note) return { ...event, note: undefined };
  if (event.type === 'proposed' && event.proposal.note)
    return { ...event, proposal: { ...event.proposal, note: undefined } };
  return undefined;
}
