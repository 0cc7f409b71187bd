import { createHash } from 'node:crypto';
import { createReadStream, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { RULES_VERSION } from '../../../shared/engine/state.ts';
import type { BenchmarkRow } from '../../../shared/protocol/benchmark.ts';
import { Message } from '../../../shared/protocol/match.ts';
import { isRefusal } from '../../../shared/protocol/refusal.ts';
import { UserError } from '../../user-error.ts';
import { Figures } from '../analysis/figures.ts';
import { headline } from '../analysis/summary.ts';
import { Tally } from '../analysis/tally.ts';
import { readManifest } from '../folder.ts';
import { PAPER } from '../paper.ts';
import { entrantOf, playsTheBenchmark, runSlots, setupOf, type Plan, type Slot } from '../plan.ts';
import { recordOf, type MatchRecord } from '../record.ts';
import { MATCHES_FILE, SUMMARY_FILE } from '../write-results.ts';
import { replayTranscript } from './replay.ts';

const Line = z.looseObject({
  messages: z.array(Message),
  outcome: z.looseObject({ status: z.string() }),
  setup: z.looseObject({ seats: z.unknown() }),
});

const StoredSummary = z.looseObject({ complete: z.boolean(), run: z.looseObject({ sha256: z.string() }) });

/** The same for every run of one plan, so that publishing it again replaces its rows. */
export const runIdOf = (plan: Plan): string =>
  createHash('sha256').update(JSON.stringify(plan)).digest('hex').slice(0, 10);

function parsed<Value>(schema: z.ZodType<Value>, text: string): Value | undefined {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** A run's rows for the leaderboard. Every figure in them comes from a replay, and none from the run's files. */
export async function verifiedRows(folder: string): Promise<BenchmarkRow[]> {
  const refusal = (why: string) => new UserError(`Cannot publish ${folder}: ${why}.`);
  const plan = readManifest(folder)?.plan;
  if (!plan) throw refusal('it is not the folder of a bench run');
  if (!playsTheBenchmark(plan))
    throw refusal("the board takes only the benchmark's own tasks, on price alone");
  if (plan.rules !== 'benchmark')
    throw refusal(`it was played under ${plan.rules} rules, and the board takes benchmark rules only`);
  if (plan.rulesVersion !== RULES_VERSION) throw refusal('it was played under another version of the rules');
  if (new Set(plan.tasks).size < plan.tasks.length) throw refusal('its run.json names a task twice');

  const [summaryFile, matchesFile] = [join(folder, SUMMARY_FILE), join(folder, MATCHES_FILE)];
  const summary =
    existsSync(summaryFile) &&
    existsSync(matchesFile) &&
    parsed(StoredSummary, readFileSync(summaryFile, 'utf8'));
  if (!summary || !summary.complete)
    throw refusal('the run is not finished. Repeat its bench command to finish it');

  const slots = runSlots(plan);
  const tally = new Tally();
  const digest = createHash('sha256');
  let lines = 0;
  for await (const line of createInterface({ input: createReadStream(matchesFile), crlfDelay: Infinity })) {
    const slot = slots[lines++];
    const record = slot ? replayed(plan, slot, line) : 'is more than the run has matches';
    if (typeof record === 'string') throw refusal(`line ${lines} of ${MATCHES_FILE} ${record}`);
    tally.add(record);
    digest.update(`${line}\n`);
  }
  if (lines < slots.length)
    throw refusal(`${MATCHES_FILE} has ${lines} of the run's ${slots.length} matches`);
  if (digest.digest('hex') !== summary.run.sha256)
    throw refusal(`${MATCHES_FILE} has changed since the run wrote it`);

  const figures = new Figures(tally, plan.tasks);
  const claims = { ...headline(figures.full(plan.pairings)), run: { ...summary.run, ...plan } };
  const wrong = Object.entries(claims).find(([name, value]) => !isDeepStrictEqual(summary[name], value));
  if (wrong) throw refusal(`"${wrong[0]}" in ${SUMMARY_FILE} does not agree with the rest of the run`);
  const rows = rowsOf(plan, figures);
  if (rows.length === 0) throw refusal('all of its matches were voided');
  return rows;
}

/** The match as the engine plays it from the task's own figures, or what is wrong with the line. */
function replayed(plan: Plan, slot: Slot, text: string): MatchRecord | string {
  const line = parsed(Line, text);
  if (!line) return 'is not a match';
  if (Object.entries(slot).some(([field, value]) => line[field] !== value))
    return `is not the match that the run has there, of ${slot.task}`;
  const setup = setupOf(plan, slot, slot.id);
  if (!isDeepStrictEqual(line.setup.seats, setup.seats))
    return `has seats or limits that are not those of ${slot.task}`;
  const state = replayTranscript(setup, line.messages, line.outcome.status === 'void');
  if (isRefusal(state)) return `does not replay: ${state.error.message}`;
  const same = (one: unknown, other: unknown) => isDeepStrictEqual(one, JSON.parse(JSON.stringify(other)));
  if (!same(line.messages, state.messages)) return 'does not replay to its own transcript';
  return same(line.outcome, state.outcome) ? recordOf(slot, state) : 'replays to a different outcome';
}

function rowsOf(plan: Plan, figures: Figures): BenchmarkRow[] {
  const contestant = (id: string) => ({ id, name: entrantOf(plan, id).name, kind: entrantOf(plan, id).kind });
  return plan.pairings.flatMap((pairing) => {
    const { matches, voided, global, buyer, seller, dealRate, timeoutRate, overflowRate, rounds } =
      figures.full([pairing]);
    if (!(global && buyer && seller && dealRate && timeoutRate && overflowRate && rounds)) return [];
    return {
      runId: runIdOf(plan),
      buyer: contestant(pairing.buyer),
      seller: contestant(pairing.seller),
      tasks: global.tasks,
      repeats: plan.repeats,
      matches,
      voided,
      partial: global.tasks < PAPER.tasks,
      openThreads: plan.openThreads,
      scores: { global, buyer, seller },
      dealRate: dealRate.mean,
      timeoutRate: timeoutRate.mean,
      overflowRate: overflowRate.mean,
      meanRounds: rounds.mean,
      publishedAt: new Date().toISOString(),
    };
  });
}
