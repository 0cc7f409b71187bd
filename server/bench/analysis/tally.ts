import { roleOf } from '../../../shared/engine/thread.ts';
import type { Role } from '../../../shared/protocol/match.ts';
import { pairingKey, type Pairing } from '../plan.ts';
import type { MatchRecord } from '../record.ts';
import { interventionsOf } from './conduct.ts';
import type { Series, Total } from './intervals.ts';
import { measure, type Measure } from './measures.ts';

/** Counts by name. */
export type Counts = Record<string, number>;

/** What is counted for one agent, over every match that it played, voided or not. */
export interface Use {
  calls: number;
  /** Calls whose tokens, or whose cost, the provider did not give. */
  unreportedCalls: number;
  unpricedCalls: number;
  inputTokens: number;
  outputTokens: number;
  costMicros: number;
  /** Calls by their latency in ms. */
  latencies: Map<number, number>;
  answeredAs: Set<string>;
  /** In scored matches only. */
  interventions: Counts;
}

interface Played {
  matches: number;
  /** Voided matches, and voided attempts that were played again, by their fault. */
  voided: Counts;
  replayed: Counts;
  /** Scored matches by how they ended. */
  causes: Counts;
  tasks: Map<string, Map<Measure, Total>>;
}

/** One measure in one pairing's matches. */
export type Source = [pairing: Pairing, measure: Measure];

const bump = (counts: Counts, name: string) => (counts[name] = (counts[name] ?? 0) + 1);

function entry<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!map.has(key)) map.set(key, make());
  return map.get(key) as Value;
}

/** Running totals of a run. Their size depends on its pairings and tasks, and not on its repeats. */
export class Tally {
  readonly #pairings = new Map<string, Played>();
  readonly #agents = new Map<string, Use>();

  add(record: MatchRecord): void {
    const played = this.played(record);
    played.matches++;
    for (const fault of record.earlierFaults ?? []) bump(played.replayed, fault);
    this.#addCalls(record);
    if (record.outcome.status === 'void')
      return void bump(played.voided, record.fault ?? record.outcome.reason);

    bump(played.causes, record.outcome.cause);
    const totals = entry(played.tasks, record.task, () => new Map<Measure, Total>());
    measure(record, (name, value) => {
      const total = entry(totals, name, () => ({ sum: 0, count: 0 }));
      total.sum += Number(value);
      total.count++;
    });
    record.messages.forEach(({ from }, index) => {
      for (const { kind } of interventionsOf(record.messages, index))
        bump(this.#useBy(record, roleOf(from)).interventions, kind);
    });
  }

  played(pairing: Pairing): Played {
    return entry(this.#pairings, pairingKey(pairing), () => ({
      matches: 0,
      voided: {},
      replayed: {},
      causes: {},
      tasks: new Map(),
    }));
  }

  use(agent: string): Use {
    return entry(this.#agents, agent, () => ({
      calls: 0,
      unreportedCalls: 0,
      unpricedCalls: 0,
      inputTokens: 0,
      outputTokens: 0,
      costMicros: 0,
      latencies: new Map(),
      answeredAs: new Set<string>(),
      interventions: {},
    }));
  }

  /** The sources pooled, task by task. */
  series(sources: Source[], tasks: string[]): Series {
    const series: Series = new Map(tasks.map((task) => [task, { sum: 0, count: 0 }]));
    for (const [pairing, name] of sources) {
      const played = this.played(pairing).tasks;
      for (const [task, pooled] of series) {
        const total = played.get(task)?.get(name);
        pooled.sum += total?.sum ?? 0;
        pooled.count += total?.count ?? 0;
      }
    }
    return series;
  }

  #useBy(pairing: Pairing, role: Role): Use {
    return this.use(pairing[role]);
  }

  #addCalls(record: MatchRecord): void {
    for (const { seat, model, inputTokens, outputTokens, costMicros, latencyMs } of record.calls ?? []) {
      const use = this.#useBy(record, roleOf(seat));
      use.calls++;
      use.unreportedCalls += Number(inputTokens === null || outputTokens === null);
      use.unpricedCalls += Number(costMicros === null);
      use.inputTokens += inputTokens ?? 0;
      use.outputTokens += outputTokens ?? 0;
      use.costMicros += costMicros ?? 0;
      use.latencies.set(latencyMs, (use.latencies.get(latencyMs) ?? 0) + 1);
      if (model) use.answeredAs.add(model);
    }
  }
}
