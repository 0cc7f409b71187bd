import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { BUILT_IN_FILES, readBuiltIn } from '../server/scenarios/built-in.ts';
import type { ReadScenario } from '../server/scenarios/read-scenarios.ts';
import type { Task } from '../shared/catalog/task.ts';

function filed({ scenario: { filing }, task }: ReadScenario): Task {
  if (!filing) throw new Error(`The built-in task ${task.id} has no filing.`);
  // The benchmark's ids begin with its own word on the shape, which the products do not always bear out.
  const [topology = task.topology] = /^[1m]b[1m]p[1m]s/.exec(task.id) ?? [];
  return { ...task, scenario: null, ...filing, topology };
}

const rank = ({ set, topology }: Task) => (set === 'basic' ? 2 : topology === '1b1p1s' ? 0 : 1);

/** Writes the tasks of scenarios/ as a module. A brief that many tasks share is written once. */
export function compileCatalog(output: string): void {
  const tasks = BUILT_IN_FILES.flatMap(readBuiltIn)
    .map(filed)
    .toSorted((one, other) => rank(one) - rank(other));
  const briefs = [
    ...new Set(
      tasks.flatMap(({ buyers, sellers }) =>
        [...buyers, ...sellers].map(({ brief }) => JSON.stringify(brief)),
      ),
    ),
  ];
  const literal = briefs.reduce(
    (text, brief, index) => text.replaceAll(`"brief":${brief}`, `"brief":brief${index}`),
    JSON.stringify(tasks),
  );
  const lines = [
    '// Generated from scenarios/ by scripts/compile-catalog.ts.',
    "import type { Task } from '../task.ts';",
    ...briefs.map((brief, index) => `const brief${index} = ${brief};`),
    `export const compiled: Task[] = ${literal};`,
  ];
  mkdirSync(dirname(output), { recursive: true });
  writeFileSync(output, `${lines.join('\n')}\n`);
}
