import type { Leaderboard, LeaderboardQuery, LeaderboardRow, Player } from '../../shared/protocol/api.ts';
import type { Database } from '../db/database.ts';
import type { Standing } from '../generated/sqlite/client.ts';
import { ALL } from './standings.ts';

const PAGE = 50;

/** One page of a board, best mean score first. It reads standings, never matches. */
export async function readLeaderboard(
  { prisma }: Database,
  agentName: (id: string) => string,
  { kind, scenario = ALL, role, offset }: LeaderboardQuery,
  player: Player | undefined,
): Promise<Leaderboard> {
  const board = { board: kind, scenario, role: role ?? ALL };
  const found = await prisma.standing.findMany({
    where: board,
    orderBy: [{ meanScore: 'desc' }, { entrantId: 'asc' }],
    skip: offset,
    take: PAGE + 1,
  });
  const standings = found.slice(0, PAGE);
  const ids = kind === 'human' ? standings.map(({ entrantId }) => entrantId) : [];
  const people = await prisma.player.findMany({
    where: { id: { in: ids } },
    select: { id: true, name: true },
  });
  const names = new Map(people.map(({ id, name }) => [id, name]));
  const rows = standings.map((standing, index) =>
    rowOf(standing, names.get(standing.entrantId) ?? agentName(standing.entrantId), offset + index + 1),
  );

  const ownRow = async ({ id, name }: Player) => {
    const own = await prisma.standing.findFirst({ where: { ...board, entrantId: id } });
    if (!own) return null;
    const better = await prisma.standing.count({ where: { ...board, meanScore: { gt: own.meanScore } } });
    const level = await prisma.standing.count({
      where: { ...board, meanScore: own.meanScore, entrantId: { lt: id } },
    });
    return rowOf(own, name, better + level + 1);
  };
  const you =
    player && kind === 'human' ? (rows.find(({ id }) => id === player.id) ?? (await ownRow(player))) : null;
  return { rows, next: found.length > PAGE ? offset + PAGE : null, you };
}

function rowOf(standing: Standing, name: string, rank: number): LeaderboardRow {
  const { entrantId, kind, matches, deals, buyerMatches, globalSum, buyerSum, sellerSum, meanScore } =
    standing;
  const mean = (sum: number, count: number) => (count > 0 ? sum / count : null);
  return {
    id: entrantId,
    name,
    kind: kind as LeaderboardRow['kind'],
    rank,
    matches,
    dealRate: deals / matches,
    meanScore,
    scores: {
      global: globalSum / matches,
      buyer: mean(buyerSum, buyerMatches),
      seller: mean(sellerSum, matches - buyerMatches),
    },
  };
}
