import { scriptOf } from '../../shared/catalog/script.ts';
import { findTask, seatAt, type Task } from '../../shared/catalog/tasks.ts';
import type { Role } from '../../shared/protocol/match.ts';
import { isRefusal, type Refusal } from '../../shared/protocol/refusal.ts';
import type { Brief, Scenario } from '../../shared/protocol/scenario-file.ts';
import type { ScenarioEntry } from '../../shared/protocol/scenarios.ts';
import { readBuiltIn } from './built-in.ts';
import type { Library } from './library.ts';

interface Source {
  scenario: Scenario;
  task: Task;
  entry: ScenarioEntry | null;
}

/** Any task as its author wrote it, pictures and all. */
export async function sourceOf(
  library: Library,
  taskId: string,
  playerId: string,
): Promise<Source | Refusal> {
  const task = findTask(taskId);
  if (task) return { scenario: withBareFigures(builtInSource(task)), task, entry: null };
  const own = await library.open(taskId, playerId);
  return isRefusal(own) ? own : { ...own, scenario: await library.withPictures(own.entry.id, own.scenario) };
}

function builtInSource({ id, set, scenario: name, products: onSale }: Task): Scenario {
  // Two of the benchmark's jacket tasks are filed under other scenarios.
  for (const file of set === 'contracts' ? [`contracts/${name}`] : [name ?? [], 'outdoor-gear'].flat()) {
    const found = readBuiltIn(file).find(({ task }) => task.id === id);
    if (!found) continue;
    const products = Object.entries(found.scenario.products).filter(([key]) => key in onSale);
    return { ...found.scenario, id: undefined, filing: undefined, products: Object.fromEntries(products) };
  }
  throw new Error(`No file in scenarios/ holds the task ${id}.`);
}

/** "$16,200" as "16200", which stays true when a copy gets another language or currency. */
const withBareFigures = (scenario: Scenario): Scenario =>
  JSON.parse(JSON.stringify(scenario), (key, value) =>
    ['limit', 'asking', 'worth'].includes(key)
      ? JSON.parse(JSON.stringify(value).replaceAll(/\$[\d,]+/g, (sum) => sum.replaceAll(/\D/g, '')))
      : value,
  );

/** The same scenario for a form: each seat has a brief of its own, with only the lines that are true for it. */
export function writtenOut({ scenario, task }: Omit<Source, 'entry'>): Scenario {
  const briefOf = (role: Role, index: number): Brief => {
    const part = scriptOf(task).parts.get(seatAt(role, index));
    const written = task[`${role}s`][index]?.brief ?? {};
    const text = (field: 'headline' | 'situation' | 'knowledge' | 'alternative' | 'aim') =>
      Array.isArray(written[field]) ? part?.[field] || undefined : written[field];
    const hasWishes = role === 'buyer' && (task.needs ?? task.buyers[index]?.profile);
    return {
      headline: text('headline'),
      situation: hasWishes ? part?.situation : text('situation'),
      knowledge: text('knowledge'),
      alternative: text('alternative'),
      aim: text('aim'),
      arguments: written.arguments && part?.arguments,
      answers: written.answers && part?.answers,
    };
  };
  return {
    ...scenario,
    needs: undefined,
    briefs: undefined,
    buyers: scenario.buyers.map(({ limit, worth }, index) => ({
      limit,
      worth,
      brief: briefOf('buyer', index),
    })),
    sellers: scenario.sellers.map((seller, index) => ({ ...seller, brief: briefOf('seller', index) })),
  };
}
