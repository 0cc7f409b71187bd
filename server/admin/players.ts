import type {
  ManagedPlayer,
  ManagedPlayers,
  PlayerChange,
  PlayerSearch,
} from '../../shared/protocol/admin.ts';
import { isRefusal, refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import { checkNotLastAdmin } from '../accounts/last-admin.ts';
import { nameColumns, NO_SUCH_PLAYER, ownName, refreshPages, showName } from '../accounts/names.ts';
import { asPlayer } from '../accounts/players.ts';
import { leaveOpenMatches } from '../accounts/seats.ts';
import type { Prisma } from '../generated/sqlite/client.ts';
import type { Services } from '../services.ts';

const PAGE = 25;
const include = { account: { select: { username: true } } };
type Row = Prisma.PlayerGetPayload<{ include: typeof include }>;

const ONLY = {
  accounts: { role: { in: ['player', 'organiser', 'admin'] } },
  staff: { role: { in: ['organiser', 'admin'] } },
  agents: { kind: 'remote' },
  hidden: { hidden: true },
};

function asManaged(row: Row): ManagedPlayer {
  const { account, ownerId, hidden, banned, createdAt } = row;
  const username = account?.username ?? null;
  return { ...asPlayer(row), name: ownName(row), username, ownerId, hidden, banned, createdAt: +createdAt };
}

/** Newest first. An account's id finds its agents too. */
export async function searchPlayers({ db }: Services, query: PlayerSearch): Promise<ManagedPlayers> {
  const { search, only, before } = query;
  // SQLite ignores case anyway, and cannot be asked to.
  const part = { contains: search, ...(db.postgres && { mode: 'insensitive' }) };
  const found = [{ name: part }, { hiddenName: part }, { account: { username: part } }];
  const rows = await db.prisma.player.findMany({
    where: {
      deleted: false,
      id: { lt: before },
      ...(only && ONLY[only]),
      ...(search && { OR: [...found, { id: search }, { ownerId: search }] }),
    },
    orderBy: { id: 'desc' },
    take: PAGE + 1,
    include,
  });
  const players = rows.slice(0, PAGE).map(asManaged);
  return { players, next: rows.length > PAGE ? (players.at(-1)?.id ?? null) : null };
}

/** An admin's choice of name is not filtered, so they can let in a real one that the filter stops. */
export async function changePlayer(services: Services, id: string, change: PlayerChange) {
  const rows = await services.players.inTurn(() => commitChange(services, id, change));
  if (isRefusal(rows)) return rows;
  for (const row of rows) {
    await refreshPages(services, row.id);
    if (change.banned) await leaveOpenMatches(services.matches, row.id);
  }
  return { player: asManaged(rows[0] as Row) };
}

/** Gives the player's new row, and then those of any agents that the change reached. */
async function commitChange(services: Services, id: string, change: PlayerChange): Promise<Row[] | Refusal> {
  const { prisma } = services.db;
  const old = await prisma.player.findUnique({ where: { id, deleted: false }, include });
  if (!old) return NO_SUCH_PLAYER;
  const refusal = await checkChange(services, old, change);
  if (refusal) return refusal;

  const { name = ownName(old), role, banned = old.banned } = change;
  const banChanges = banned !== old.banned;
  const hidden = banned || (change.hidden ?? (old.hidden && !banChanges));
  const agents = banChanges ? await prisma.player.findMany({ where: { ownerId: id } }) : [];
  const update = (playerId: string, data: Prisma.PlayerUpdateInput) =>
    prisma.player.update({ where: { id: playerId }, data: { banned, ...data }, include });
  const rows = await prisma.$transaction([
    update(id, { role, ...nameColumns(name, hidden) }),
    ...agents.map((agent) => update(agent.id, nameColumns(ownName(agent), banned))),
  ]);
  for (const row of rows) {
    showName(services, row);
    if (banChanges || role) services.players.evict(row.id);
  }
  return rows;
}

async function checkChange({ db }: Services, old: Row, { role, hidden, banned }: PlayerChange) {
  if (role && old.role === 'guest') return refuse('invalid', 'Only an account can have a role.');
  if (hidden === false && (banned ?? old.banned))
    return refuse('invalid', 'A banned player stays hidden. Lift the ban instead.');
  if (banned === false && old.ownerId) {
    const owner = await db.prisma.player.findUnique({ where: { id: old.ownerId } });
    if (owner?.banned) return refuse('invalid', "This agent's owner is banned. Lift that ban instead.");
  }
  return banned || (role && role !== 'admin') ? checkNotLastAdmin(db, old) : undefined;
}
