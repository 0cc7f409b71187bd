import pRetry from 'p-retry';
import { isServerAgent, type MatchState, type Setup } from '../../../shared/engine/state.ts';
import { roleOf } from '../../../shared/engine/thread.ts';
import type { Player } from '../../../shared/protocol/api.ts';
import { refuse, type Refusal } from '../../../shared/protocol/refusal.ts';
import { dayOf } from '../../calendar.ts';
import type { Config } from '../../config/schema.ts';
import type { Database } from '../../db/database.ts';
import type { Write } from '../../db/group-commit.ts';
import { hasReserveLeft, heldOn, paidMatchesOf } from '../../db/hot-reads.ts';
import { addSpend, insertCall, releaseSpend, reserveSpend } from '../../db/writes.ts';
import type { Log } from '../../log.ts';
import { AgentFault, type Agent, type Billing, type Call } from '../agent.ts';
import { CALLS_PER_MOVE } from '../models/tariff.ts';

export type Caps = Config['spending'] & { paidMatchesAtOnce: number };

/** The budget of one class or study, for its whole life. Tokens cap the hosted models that have no known price. */
export interface Purse {
  purse: string;
  capUsd: number;
  capTokens: number;
}

type Reservation = { seat: string; unit: Billing['unit']; held: number };

const MAX_PAID_ROUNDS = 30;

/** About ten minutes. */
const UNTIL_IT_IS_BACK = { retries: 120, maxTimeout: 5000, unref: true };

const overCap = (why: string) => refuse('spending-cap', `${why} The bots are always free.`);

/** Gives back what an ended match did not use. */
export const releaseReservations = ({ setup, handovers }: MatchState): Write[] =>
  handovers.length > 0 || setup.seats.some(({ kind }) => isServerAgent(kind)) ? [releaseSpend(setup.id)] : [];

/** Keeps paid models within the daily caps, by reserving each seat's worst case before it plays. */
export class Ledger {
  constructor(
    private readonly db: Database,
    private readonly caps: Caps,
    private readonly log: Log,
  ) {}

  /** Calls `commit` with the writes that reserve what these agents, by seat, could cost, unless that passes a cap. */
  async reserving<T>(
    setup: Setup,
    agents: Record<string, Agent>,
    payer: Player | Purse,
    commit: (writes: Write[]) => Promise<T>,
  ): Promise<T | Refusal> {
    const wanted = Object.entries(agents).flatMap(([seat, { billing }]) =>
      billing ? [worstCase(setup, seat, billing)] : [],
    );
    if (wanted.length === 0) return commit([]);
    if ('id' in payer && setup.maxRounds > MAX_PAID_ROUNDS) {
      return refuse('invalid', `maxRounds: a match with a paid model has at most ${MAX_PAID_ROUNDS} rounds.`);
    }
    // Checking the caps and committing a reservation is one step.
    return this.db.exclusively(`spend ${'id' in payer ? '' : payer.purse}`, async (whileHeld) => {
      const day = dayOf(Date.now());
      let refusal = 'id' in payer ? await this.#checkOpenMatches(payer, setup.id) : undefined;
      for (const unit of new Set(wanted.map((reservation) => reservation.unit))) {
        const amount = wanted.reduce((sum, other) => sum + (other.unit === unit ? other.held : 0), 0);
        refusal ??= await ('id' in payer
          ? this.#checkCaps(payer, day, unit, amount)
          : this.#checkPurse(payer, unit, amount));
      }
      const account =
        'id' in payer ? { playerId: payer.id, purse: '' } : { playerId: '', purse: payer.purse };
      const reservations = wanted.map((row) => reserveSpend({ ...row, ...account, matchId: setup.id, day }));
      return refusal ?? commit([...whileHeld, ...reservations]);
    });
  }

  /** Only retries after faults can use up a reservation. */
  async admit(matchId: string, { billing }: Agent, seat: string): Promise<void> {
    if (billing && !(await hasReserveLeft(this.db, matchId, seat, billing.unit))) {
      throw new AgentFault('This match has used up its budget. It will not count as a loss.', false);
    }
  }

  record(matchId: string, seat: string, { billing }: Agent, call: Call): void {
    const writes = [insertCall({ matchId, seat, ...call })];
    if (billing) writes.push(addSpend(matchId, seat, billing.unit, chargeFor(billing, call)));
    // A reply that comes while the database is away has been paid for. Counting it twice is the lesser harm.
    const commit = () => this.db.commit(writes);
    commit()
      .catch(() => pRetry(commit, UNTIL_IT_IS_BACK))
      .catch((error: unknown) => this.log.error({ err: error, matchId }, 'A call was not recorded.'));
  }

  /** What a purse has spent, and what it has spent or set aside for matches in play. */
  async drawnFrom(purse: string, unit: Billing['unit']): Promise<{ spent: number; held: number }> {
    const { _sum } = await this.db.prisma.spend.aggregate({
      where: { purse, unit },
      _sum: { spent: true, held: true },
    });
    return { spent: _sum.spent ?? 0, held: _sum.held ?? 0 };
  }

  async #checkPurse({ purse, capUsd, capTokens }: Purse, unit: Billing['unit'], amount: number) {
    const { held } = await this.drawnFrom(purse, unit);
    return held + amount > (unit === 'micros' ? capUsd * 1e6 : capTokens)
      ? refuse('spending-cap', 'What is left of the budget for models would not cover that match.')
      : undefined;
  }

  async #checkOpenMatches(player: Player, exceptId: string): Promise<Refusal | undefined> {
    const open = (await paidMatchesOf(this.db, player.id)).filter((id) => id !== exceptId);
    if (open.length < this.caps.paidMatchesAtOnce) return undefined;
    return refuse(
      'spending-cap',
      'You can have one match with a paid model at a time. Finish the other first.',
      { matchId: open[0] },
    );
  }

  async #checkCaps(
    player: Player,
    day: string,
    unit: Billing['unit'],
    amount: number,
  ): Promise<Refusal | undefined> {
    const { caps } = this;
    const [own, pool] =
      unit === 'micros'
        ? [caps.playerDailyUsd * 1e6, caps.guestsDailyUsd * 1e6]
        : [caps.playerDailyTokens, caps.guestsDailyTokens];
    if (amount > Math.min(own, pool)) {
      return overCap(
        "That match could cost more than a day's allowance. Choose a cheaper model, or a smaller or shorter match.",
      );
    }
    const held = await heldOn(this.db, day, unit, player.id);
    if (held.own + amount > own) {
      return overCap(
        "What is left of today's allowance would not cover that match. It renews at midnight UTC.",
      );
    }
    return held.pool + amount > pool
      ? overCap("This server's daily budget for paid models is taken up for now.")
      : undefined;
  }
}

function worstCase(
  { seats, maxRounds, legs, opener, mode }: Setup,
  seat: string,
  billing: Billing,
): Reservation {
  const threads = seats.filter((other) => roleOf(other.seat) !== roleOf(seat)).length;
  const opens = roleOf(seat) === opener;
  const perRound = opens && mode === 'sequential' ? 1 : threads;
  // The opener may also owe a reply to the last offer.
  return { seat, unit: billing.unit, held: billing.worstCase((maxRounds + Number(opens)) * legs, perRound) };
}

/** A call whose usage is unknown is charged its share of the worst that a move can be. */
export function chargeFor(billing: Billing, { costMicros, inputTokens, outputTokens }: Call): number {
  const tokens = inputTokens === null || outputTokens === null ? null : inputTokens + outputTokens;
  return (
    (billing.unit === 'micros' ? costMicros : tokens) ?? Math.floor(billing.worstCase(1, 1) / CALLS_PER_MOVE)
  );
}
