import type { MatchState, Setup } from '../../shared/engine/state.ts';
import type { Message, Outcome } from '../../shared/protocol/match.ts';
import type { Call } from '../agents/agent.ts';
import type { Database } from '../db/database.ts';
import { MatchStore } from '../matches/match-store.ts';
import { fixtureIdOf } from '../runs/attempts.ts';
import { baselineSlots, runSlots, type Plan, type Slot } from './plan.ts';

/** One line of matches.jsonl. `setup` and `messages` are enough to replay it. */
export interface MatchRecord extends Slot {
  outcome: Outcome;
  messages: readonly Message[];
  setup: Setup;
  /** Why the match was voided. */
  fault?: string;
  /** Why each earlier attempt at it was voided. */
  earlierFaults?: string[];
  /** Every request to a model, those of earlier attempts too. */
  calls?: (Call & { seat: string })[];
}

/** Larger pages of long matches set the run's peak memory. */
const PAGE = 50;

const CALL_FIELDS = {
  matchId: true,
  seat: true,
  model: true,
  inputTokens: true,
  outputTokens: true,
  costMicros: true,
  latencyMs: true,
} as const;

/** The last ended attempt in each slot, baselines first, in the plan's order. It holds one page at a time. */
export async function* storedRecords(db: Database, plan: Plan): AsyncGenerator<MatchRecord> {
  const slots = new Map([...baselineSlots(plan), ...runSlots(plan)].map((slot) => [slot.id, slot]));
  const hasModels = Object.values(plan.agents).some(({ sent }) => sent);
  const store = new MatchStore(db, String);
  let held: MatchRecord | undefined;
  try {
    for await (const page of store.pages({ ended: true, size: PAGE })) {
      const calls = hasModels
        ? await callsOf(
            db,
            page.map(({ state }) => state.setup.id),
          )
        : undefined;
      for (const { state } of page) {
        const { id } = state.setup;
        const slot = slots.get(fixtureIdOf(id)) as Slot;
        const earlier = held?.id === slot.id ? held : undefined;
        if (held && !earlier) yield held;
        held = recordOf(slot, state);
        if (held.outcome.status === 'void') {
          held.fault = (await store.eventsOf(id)).findLast((event) => event.type === 'paused')?.fault;
        }
        if (earlier) held.earlierFaults = [...(earlier.earlierFaults ?? []), earlier.fault ?? ''];
        const made = [...(earlier?.calls ?? []), ...(calls?.get(id) ?? [])];
        if (made.length > 0) held.calls = made;
      }
    }
    if (held) yield held;
  } finally {
    store.close();
  }
}

export const recordOf = (slot: Slot, { outcome, messages, setup }: MatchState): MatchRecord => ({
  ...slot,
  outcome: outcome as Outcome,
  messages,
  setup,
});

async function callsOf({ prisma }: Database, ids: string[]): Promise<Map<string, MatchRecord['calls']>> {
  const byMatch = new Map(ids.map((id): [string, NonNullable<MatchRecord['calls']>] => [id, []]));
  const rows = await prisma.call.findMany({
    where: { matchId: { in: ids } },
    orderBy: { id: 'asc' },
    select: CALL_FIELDS,
  });
  for (const { matchId, ...call } of rows) byMatch.get(matchId)?.push(call);
  return byMatch;
}
