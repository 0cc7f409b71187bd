import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { MatchState } from '../../shared/engine/state.ts';
import { seededRandom } from '../../shared/random.ts';
import type { Agents } from '../agents/registry.ts';
import { openDatabase } from '../db/database.ts';
import type { Log } from '../log.ts';
import { createRuntime } from '../matches/runtime.ts';
import { Scheduler, type Fixture } from '../runs/scheduler.ts';
import { Supervisor, type Halt } from '../runs/supervisor.ts';
import { UserError } from '../user-error.ts';
import type { Plan } from './order.ts';
import { tripSetup, type Parties } from './setup.ts';
import { withShopRules } from './shop-agents.ts';

interface Session {
  /** One trip for each. */
  plans: Plan[];
  agents: Agents;
  parties: Parties;
  maxRounds: number;
  seed: number;
  log: Log;
}

const PREFIX = 'trip-';
const OPEN_AT_ONCE = 64;

const indexOf = (matchId: string) => Number.parseInt(matchId.slice(PREFIX.length), 10);

/** Plays the trips on the server's own runtime, in a database that is then thrown away. */
export async function playTrips<Result>(
  { plans, agents, parties, maxRounds, seed, log }: Session,
  resultOf: (state: MatchState, plan: Plan) => Result,
): Promise<Result[]> {
  const folder = await mkdtemp(join(tmpdir(), 'counteroffer-shop-'));
  const db = await openDatabase(folder);
  const planOf = (matchId: string) => plans[indexOf(matchId)] as Plan;
  const supervisor = new Supervisor(db, agents, { capMicros: Infinity, chargedMicros: 0 });
  const runtime = createRuntime(
    db,
    withShopRules(supervisor, (id) => planOf(id).order),
    supervisor,
    log,
  );
  const interrupt = () => supervisor.halt({ cause: 'interrupted' });
  process.once('SIGINT', interrupt);

  const results: Result[] = [];
  runtime.matches.onChange(({ after }) => {
    if (after.outcome) results[indexOf(after.setup.id)] = resultOf(after, planOf(after.setup.id));
  });
  const fixtures = plans.map((plan, index): Fixture => ({
    id: `${PREFIX}${index}`,
    open: (id) => ({
      setup: tripSetup(
        plan,
        parties,
        { maxRounds },
        { id, now: Date.now(), random: seededRandom(seed, index) },
      ),
    }),
  }));
  try {
    const { signal } = supervisor;
    await new Scheduler(db, runtime.matches).play({
      prefix: PREFIX,
      fixtures,
      signal,
      hasRoom: ({ open }) => open < OPEN_AT_ONCE,
    });
    const halt = signal.reason as Halt | undefined;
    if (halt) throw new UserError(halt.cause === 'fault' ? halt.detail : 'The run was stopped.');
    return results;
  } finally {
    process.off('SIGINT', interrupt);
    interrupt();
    await runtime.stop();
    await db.close();
    await rm(folder, { recursive: true });
  }
}
