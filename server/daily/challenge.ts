import pLimit from 'p-limit';
import { decideReveal } from '../../shared/engine/lifecycle.ts';
import { oneToOne } from '../../shared/engine/one-to-one.ts';
import { isServerAgent, type MatchState } from '../../shared/engine/state.ts';
import { roleOf, surplus } from '../../shared/engine/thread.ts';
import type { Player } from '../../shared/protocol/api.ts';
import type { Role, View } from '../../shared/protocol/match.ts';
import { isRefusal, refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import { drawFrom } from '../../shared/random.ts';
import { BOT_IDS } from '../agents/bots/index.ts';
import { dayOf } from '../calendar.ts';
import { enterDaily, finishDaily } from '../db/daily-writes.ts';
import type { Write } from '../db/group-commit.ts';
import type { Daily } from '../generated/sqlite/client.ts';
import { secureRandom } from '../ids.ts';
import { viewFor } from '../matches/actions.ts';
import { drawTable } from '../matches/draw.ts';
import type { Services } from '../services.ts';

/** Results wait for the day's last match, so it needs a clock. */
const TURN_SECONDS = 300;
/** More than a one-to-one set-up uses. */
const DRAWS = 16;
/** Lets a try that began just before midnight be stored. */
const GRACE_MS = 10_000;
const REVEALS_AT_ONCE = 100;

/** The same match for everyone, once a day. Its counterpart is a bot, which is free and treats everyone alike. */
export class DailyChallenge {
  constructor(private readonly services: Pick<Services, 'db' | 'lobby' | 'matches'>) {}

  async today(): Promise<Daily> {
    const { daily } = this.services.db.prisma;
    const day = dayOf(Date.now());
    const stored = await daily.findUnique({ where: { day } });
    if (stored) return stored;
    const draws = JSON.stringify(Array.from({ length: DRAWS }, secureRandom));
    const create = { day, ...drawTable(secureRandom), agent: drawFrom(secureRandom, BOT_IDS), draws };
    return daily.upsert({ where: { day }, create, update: { day } });
  }

  /** Starts a player's one try, or gives the one that they have had. */
  enter(player: Player, paceMs?: number): Promise<{ match: View } | Refusal> {
    const { db, lobby, matches } = this.services;
    return db.exclusively(`daily ${player.id}`, async () => {
      if (player.kind !== 'human') return refuse('forbidden', 'The daily challenge is for people.');
      const { day, task, role, agent, draws } = await this.today();
      const entry = await db.prisma.dailyEntry.findUnique({
        where: { playerId_day: { playerId: player.id, day } },
      });
      if (entry) {
        const match = await matches.find(entry.matchId);
        return isRefusal(match) ? match : { match: viewFor(match, player) };
      }
      const numbers = JSON.parse(draws) as number[];
      return lobby.start(
        player,
        { task, seats: oneToOne(role as Role, agent), turnSeconds: TURN_SECONDS, paceMs },
        {
          terms: { contest: { kind: 'daily', id: day }, holdsReveal: true, private: true },
          random: () => numbers.pop() as number,
          writes: ({ id }) => [enterDaily(day, player.id, id, player.role !== 'guest')],
        },
      );
    });
  }

  /** Reveals each past day whose matches have all ended. It can be run again after a crash. */
  async releaseDue(): Promise<void> {
    const { db, matches } = this.services;
    const { daily, dailyEntry } = db.prisma;
    for (const { day } of await daily.findMany({
      where: { released: false, day: { lt: dayOf(Date.now() - GRACE_MS) } },
    })) {
      const entries = await dailyEntry.findMany({ where: { day }, select: { matchId: true, rounds: true } });
      if (entries.some(({ rounds }) => rounds === null)) continue;
      const changes = await pLimit(REVEALS_AT_ONCE).map(entries, async ({ matchId }) =>
        isRefusal(await matches.change(matchId, ({ state }, now) => decideReveal(state, now))),
      );
      if (!changes.includes(true)) await daily.update({ where: { day }, data: { released: true } });
    }
  }
}

export function resultWrites({ setup, outcome }: MatchState): Write[] {
  const person = setup.seats.find(({ kind }) => !isServerAgent(kind));
  if (setup.contest?.kind !== 'daily' || !outcome || !person) return [];
  const { priceCents, rounds } = outcome;
  const kept = priceCents === null ? 0 : surplus(roleOf(person.seat), person.limitCents, priceCents);
  return [finishDaily(setup.id, kept, priceCents === null ? setup.maxRounds : rounds)];
}
