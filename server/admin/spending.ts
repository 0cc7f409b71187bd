import type { Budget, Spending } from '../../shared/protocol/admin.ts';
import { ownName } from '../accounts/names.ts';
import { DAY_MS, dayOf } from '../calendar.ts';
import type { Database } from '../db/database.ts';
import type { Services } from '../services.ts';

const DAYS = 7;
const HEAVIEST = 10;

const sums = { spent: true, held: true } as const;
const amounts = (sum?: Record<keyof typeof sums, number | null>) => ({
  spent: sum?.spent ?? 0,
  held: sum?.held ?? 0,
});

async function usage({ prisma }: Database, unit: Budget['unit']) {
  const today = dayOf(Date.now());
  const recent = { gte: dayOf(Date.now() - DAYS * DAY_MS) };
  const days = await prisma.spend.groupBy({
    by: 'day',
    where: { purse: '', unit, day: recent },
    orderBy: { day: 'desc' },
    _sum: sums,
  });
  const heaviest = await prisma.spend.groupBy({
    by: 'playerId',
    where: { purse: '', unit, day: today },
    orderBy: { _sum: { held: 'desc' } },
    take: HEAVIEST,
    _sum: sums,
  });
  const organised = await prisma.spend.aggregate({
    where: { purse: { gt: '' }, unit, day: recent },
    _sum: sums,
  });
  const rows = await prisma.player.findMany({ where: { id: { in: heaviest.map((row) => row.playerId) } } });
  const names = new Map(rows.map((row) => [row.id, ownName(row)]));
  return {
    unit,
    today: amounts(days.find(({ day }) => day === today)?._sum),
    players: heaviest.map(({ playerId: id, _sum }) => ({ id, name: names.get(id) ?? id, ...amounts(_sum) })),
    days: days.filter(({ day }) => day !== today).map(({ day, _sum }) => ({ day, spent: _sum.spent ?? 0 })),
    organised: amounts(organised._sum).spent,
  };
}

export async function spending({ db, config: { spending: caps } }: Services): Promise<Spending> {
  return {
    budgets: [
      {
        ...(await usage(db, 'micros')),
        serverCap: caps.guestsDailyUsd * 1e6,
        playerCap: caps.playerDailyUsd * 1e6,
      },
      {
        ...(await usage(db, 'tokens')),
        serverCap: caps.guestsDailyTokens,
        playerCap: caps.playerDailyTokens,
      },
    ],
  };
}
