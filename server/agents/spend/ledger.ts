import pLimit from 'p-limit';
import type { Setup } from '../../../shared/engine/state.ts';
import { roleOf } from '../../../shared/engine/thread.ts';
import type { Player } from '../../../shared/protocol/api.ts';
import { isRefusal, refuse, type Refusal } from '../../../shared/protocol/refusal.ts';
import type { Database } from '../../db/database.ts';
import type { Write } from '../../db/group-commit.ts';
import { addSpend, insertCall, releaseSpend, reserveSpend } from '../../db/writes.ts';
import type { Log } from '../../log.ts';
import { AgentFault, type Agent, type Billing, type Call } from '../agent.ts';
import type { Agents } from '../registry.ts';

type Unit = Billing['unit'];

export interface Caps {
  playerDailyUsd: number;
  guestsDailyUsd: number;
  playerDailyTokens: number;
  guestsDailyTokens: number;
  paidMatchesAtOnce: number;
}

const MAX_PAID_ROUNDS = 30;
const PLAY_A_BOT = 'The bots are always free.';

/** Keeps paid models within the daily caps, by reserving each match's worst case before it starts. */
export class Ledger {
  /** Checking the caps and committing a reservation is one step. */
  readonly #inTurn = pLimit(1);

  constructor(
    private readonly db: Database,
    private readonly agents: Pick<Agents, 'find'>,
    private readonly caps: Caps,
    private readonly log: Log,
  ) {}

  /** Calls `create` with the writes that reserve the match's cost, unless that would pass a cap. */
  async reserving<T>(
    setup: Setup,
    player: Player,
    create: (writes: Write[]) => Promise<T>,
  ): Promise<T | Refusal> {
    const worst = this.#worstCase(setup);
    if (worst.size === 0) return create([]);
    if (setup.maxRounds > MAX_PAID_ROUNDS) {
      return refuse('invalid', `maxRounds: a match with a paid model has at most ${MAX_PAID_ROUNDS} rounds.`);
    }
    return this.#inTurn(async () => {
      const day = new Date(setup.createdAt).toISOString().slice(0, 10);
      let refusal = await this.#checkOpenMatches(player);
      for (const [unit, amount] of worst) refusal ??= await this.#checkCaps(player, day, unit, amount);
      const rows = [...worst].map(([unit, held]) => ({
        matchId: setup.id,
        unit,
        playerId: player.id,
        day,
        held,
      }));
      return refusal ?? create(rows.map(reserveSpend));
    });
  }

  /** Gives back what an ended match did not use. */
  release({ id, seats }: Setup): Write[] {
    return seats.some(({ kind }) => kind !== 'human') ? [releaseSpend(id)] : [];
  }

  /** Only retries after faults can use up a reservation. */
  async admit(matchId: string, { billing }: Agent): Promise<void> {
    if (!billing) return;
    const spend = await this.db.prisma.spend.findUnique({
      where: { matchId_unit: { matchId, unit: billing.unit } },
    });
    if (!spend || spend.spent >= spend.held) {
      throw new AgentFault(
        'This match has used up its budget. Leaving it now does not count as a loss.',
        false,
      );
    }
  }

  record(matchId: string, seat: string, { billing }: Agent, call: Call): void {
    const writes = [insertCall({ matchId, seat, ...call })];
    if (billing) writes.push(addSpend(matchId, billing.unit, chargeFor(billing, call)));
    this.db
      .commit(writes)
      .catch((error: unknown) => this.log.error({ err: error, matchId }, 'A call was not recorded.'));
  }

  #worstCase({ seats, maxRounds, legs, opener }: Setup): Map<Unit, number> {
    const worst = new Map<Unit, number>();
    for (const { seat, kind, occupant } of seats) {
      const agent = kind !== 'human' && occupant ? this.agents.find(occupant) : undefined;
      if (!agent || isRefusal(agent) || !agent.billing) continue;
      const opens = roleOf(seat) === opener;
      const threads = seats.filter((other) => roleOf(other.seat) !== roleOf(seat)).length;
      // The opener may also owe a reply to the last offer.
      const amount = agent.billing.worstCase((maxRounds + Number(opens)) * legs, threads);
      worst.set(agent.billing.unit, (worst.get(agent.billing.unit) ?? 0) + amount);
    }
    return worst;
  }

  async #checkOpenMatches(player: Player): Promise<Refusal | undefined> {
    const open = await this.db.prisma.spend.findMany({
      where: { playerId: player.id, open: true },
      distinct: 'matchId',
    });
    if (open.length < this.caps.paidMatchesAtOnce) return undefined;
    const message = 'Finish or leave your other match with a paid model first.';
    return refuse('spending-cap', message, { matchId: open[0]?.matchId });
  }

  async #checkCaps(player: Player, day: string, unit: Unit, amount: number): Promise<Refusal | undefined> {
    const { caps } = this;
    const [own, pool] =
      unit === 'micros'
        ? [caps.playerDailyUsd * 1e6, caps.guestsDailyUsd * 1e6]
        : [caps.playerDailyTokens, caps.guestsDailyTokens];
    const held = async (playerId?: string) =>
      (await this.db.prisma.spend.aggregate({ where: { day, unit, playerId }, _sum: { held: true } }))._sum
        .held ?? 0;

    if (amount > Math.min(own, pool)) {
      return refuse(
        'spending-cap',
        `That match could cost more than a day's allowance. Seat fewer paid models, or play fewer rounds. ${PLAY_A_BOT}`,
      );
    }
    if ((await held(player.id)) + amount > own) {
      return refuse(
        'spending-cap',
        `You have used today's allowance for this model. It renews at midnight UTC. ${PLAY_A_BOT}`,
      );
    }
    if ((await held()) + amount > pool) {
      return refuse(
        'spending-cap',
        `This server's daily budget for paid models is taken up for now. ${PLAY_A_BOT}`,
      );
    }
    return undefined;
  }
}

/** A call whose usage is unknown is charged as the worst that a turn can be. */
function chargeFor(billing: Billing, { costMicros, inputTokens, outputTokens }: Call): number {
  const tokens = inputTokens === null || outputTokens === null ? null : inputTokens + outputTokens;
  return (billing.unit === 'micros' ? costMicros : tokens) ?? billing.worstCase(1, 1);
}
