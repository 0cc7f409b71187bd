import { NewMatch, type Player } from '../../shared/protocol/api.ts';
import { Dailies } from '../../shared/protocol/daily.ts';
import type { Role } from '../../shared/protocol/match.ts';
import { DAY_MS } from '../calendar.ts';
import type { Daily } from '../generated/sqlite/client.ts';
import { OneMatch } from '../matches/routes.ts';
import { agentName } from '../matches/runtime.ts';
import type { Services } from '../services.ts';
import { DailyChallenge, resultWrites } from './challenge.ts';
import { resultsOf } from './results.ts';

const RELEASE_EVERY_MS = 15_000;

export function dailyRoutes(services: Services): void {
  const { api, db, matches, agents, players } = services;
  const { daily, dailyEntry } = db.prisma;
  const challenge = new DailyChallenge(services);
  matches.whenEnding(resultWrites);

  async function describe({ day, task, role, agent }: Daily, player: Player | undefined) {
    const own = player ? await dailyEntry.findFirst({ where: { playerId: player.id, day } }) : null;
    const entrants = await dailyEntry.count({ where: { day } });
    const counterpart = agentName(agents, agent);
    return {
      own,
      shown: { day, task, role: role as Role, counterpart, entrants, matchId: own?.matchId ?? null },
    };
  }

  async function earlierThan(today: string, player: Player | undefined): Promise<Dailies['earlier']> {
    const lastBy = (playerId?: string) =>
      dailyEntry.findFirst({ where: { playerId, day: { lt: today } }, orderBy: { day: 'desc' } });
    const last = (player && (await lastBy(player.id))) ?? (await lastBy());
    if (!last) return null;
    const stored = await daily.findUniqueOrThrow({ where: { day: last.day } });
    const { own, shown } = await describe(stored, player);
    return { ...shown, results: stored.released ? await resultsOf(db, stored.day, own) : null };
  }

  api.open(
    'get',
    '/daily',
    { summary: "See today's challenge, and an earlier day's results", output: Dailies },
    async ({ player }) => {
      const today = await challenge.today();
      const { shown } = await describe(today, player);
      return {
        today: { ...shown, endsAt: Date.parse(today.day) + DAY_MS },
        earlier: await earlierThan(today.day, player),
      };
    },
  );
  api.forPlayers(
    'post',
    '/daily',
    {
      summary: "Take your one try at today's challenge",
      input: NewMatch.pick({ paceMs: true }),
      output: OneMatch,
      limit: 'matches',
    },
    ({ player, input }) => challenge.enter(player, input.paceMs),
  );

  // An erased player's entry stays, unplaced, so that its match is still released.
  players.onErase((playerId) => dailyEntry.updateMany({ where: { playerId }, data: { placed: false } }));
  players.onExport('dailyChallenges', (playerId) =>
    dailyEntry.findMany({ where: { playerId }, select: { day: true, matchId: true } }),
  );

  services.every(RELEASE_EVERY_MS, () => challenge.releaseDue());
}
