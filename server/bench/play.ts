import type { MatchState } from '../../shared/engine/state.ts';
import type { Agent } from '../agents/agent.ts';
import type { Agents } from '../agents/registry.ts';
import type { Database } from '../db/database.ts';
import type { Log } from '../log.ts';
import { createRuntime } from '../matches/runtime.ts';
import { Scheduler, type Fixture, type Run } from '../runs/scheduler.ts';
import { openAccounts, Supervisor, type Halt } from '../runs/supervisor.ts';
import { ROUNDS, expectedUse } from './estimate.ts';
import {
  BASELINE_PREFIX,
  baselineSlots,
  RUN_PREFIX,
  runSlots,
  setupOf,
  type Plan,
  type Slot,
} from './plan.ts';

export interface Progress {
  total: number;
  /** Ended, or paused by a fault, in this start or an earlier one. */
  over: number;
  failed: number;
  /** How much of this start's work is done, from 0 to 1. A match under way counts in part. */
  fraction: number;
  spentMicros: number;
}

export interface Session {
  plan: Plan;
  db: Database;
  agents: Agents;
  models: Agent[];
  capMicros: number;
  checkMicros: number;
  replayVoided: boolean;
  /** The first lets calls in flight land. */
  interrupt: AbortSignal;
  log: Log;
  /** Given a way to read the progress, once it is known how much is left. */
  onStart(progress: () => Progress): void;
}

/** Bots never wait, so this is only how many of their moves share one sync of the disk. */
const BOT_WIDTH = { alone: 128, besideModels: 4 };

/** Open matches for each call that the providers take at once. The last ones open together, and so end together. */
const MODEL_WIDTH = { steady: 2, last: 10 };

/** Plays whatever of the run and its baselines is still to be played. Gives the reason if it stopped early. */
export async function play(session: Session): Promise<Halt | undefined> {
  const { plan, db, agents, models, capMicros, checkMicros, replayVoided, interrupt, log } = session;
  const earlier = models.length > 0 ? await spending(db) : { chargedMicros: 0, reportedMicros: 0 };
  const supervisor = new Supervisor(db, agents, {
    capMicros,
    chargedMicros: earlier.chargedMicros + checkMicros,
  });
  const runtime = createRuntime(db, supervisor, supervisor, log);
  const scheduler = new Scheduler(db, runtime.matches);
  const onInterrupt = () => supervisor.halt({ cause: 'interrupted' });
  interrupt.addEventListener('abort', onInterrupt);
  if (interrupt.aborted) onInterrupt();

  const slots = runSlots(plan);
  const work = new Work();
  runtime.matches.onChange(({ before, after }) => {
    if (after.setup.id.startsWith(RUN_PREFIX)) work.rounds += Number(after.round !== before.round);
  });
  const common = {
    signal: supervisor.signal,
    replayVoided,
    onRetry: (id: string) => supervisor.retrying(id),
  };
  const fixture = (slot: Slot): Fixture => ({
    id: slot.id,
    open(matchId) {
      const setup = setupOf(plan, slot, matchId);
      return { setup, writes: models.length > 0 ? openAccounts(setup) : [] };
    },
  });
  const botRoom: Run['hasRoom'] = ({ open }) =>
    open < BOT_WIDTH[models.length > 0 ? 'besideModels' : 'alone'];
  const modelRoom = () => {
    const typical = expectedUse(plan, agents).reduce((sum, { costMicros }) => sum + (costMicros ?? 0), 0);
    const matchMicros = () =>
      work.over > 0 ? supervisor.spentMicros / work.over : (typical / slots.length) * ROUNDS.slow;
    return roomFor(models, () => supervisor.budget.leftMicros / (matchMicros() || 1));
  };
  try {
    await Promise.all([
      scheduler.play({
        ...common,
        // Baselines cost nothing, so only the user stops them.
        signal: interrupt,
        prefix: BASELINE_PREFIX,
        fixtures: baselineSlots(plan).map(fixture),
        hasRoom: botRoom,
      }),
      scheduler.play({
        ...common,
        prefix: RUN_PREFIX,
        fixtures: slots.map(fixture),
        hasRoom: models.length > 0 ? modelRoom() : botRoom,
        onOver: (state) => work.finish(state),
        onStart: (left) =>
          session.onStart(() => ({
            total: slots.length,
            over: slots.length - left + work.over,
            failed: work.failed,
            fraction: work.fractionOf(left),
            spentMicros: earlier.reportedMicros + checkMicros + supervisor.spentMicros,
          })),
      }),
    ]);
    return supervisor.signal.reason;
  } finally {
    onInterrupt();
    await supervisor.landed();
    await runtime.matches.settled();
    await runtime.stop();
  }
}

export async function spending({ prisma }: Database) {
  const charged = await prisma.spend.aggregate({ _sum: { spent: true } });
  const reported = await prisma.call.aggregate({ _sum: { costMicros: true } });
  return { chargedMicros: charged._sum.spent ?? 0, reportedMicros: reported._sum.costMicros ?? 0 };
}

/** Keeps every endpoint busy, but opens no more matches than the money left is likely to finish. */
function roomFor(models: Agent[], affordable: () => number): Run['hasRoom'] {
  const endpoints = new Map(models.map(({ model }) => [model?.endpoint, model?.concurrency ?? 0]));
  const calls = [...endpoints.values()].reduce((sum, concurrency) => sum + concurrency, 0);
  return ({ open, waiting }) =>
    open + 1 <= affordable() &&
    (open < calls * MODEL_WIDTH.steady || open + waiting <= calls * MODEL_WIDTH.last);
}

/** Counts in rounds, since matches that are played side by side end in bursts. */
class Work {
  over = 0;
  failed = 0;
  rounds = 0;
  #roundsOfEnded = 0;

  finish({ status, round }: MatchState): void {
    this.over++;
    this.failed += Number(status === 'paused');
    this.rounds++;
    this.#roundsOfEnded += round;
  }

  fractionOf(matches: number): number {
    if (this.over === matches) return 1;
    const meanRounds = (this.#roundsOfEnded + ROUNDS.slow) / (this.over + 1);
    return this.rounds / Math.max(meanRounds * matches, this.rounds + matches - this.over);
  }
}
