import product from '../../package.json' with { type: 'json' };
import type { Agents } from '../agents/registry.ts';
import { lockFolder, openDatabase } from '../db/database.ts';
import type { Halt } from '../runs/supervisor.ts';
import type { Summary } from './analysis/summary.ts';
import { checkModels, distinctModels, refuseUnpriced } from './check-models.ts';
import { newManifest, runIn, writeManifest } from './folder.ts';
import { agentNamed } from './make-plan.ts';
import type { Plan } from './plan.ts';
import { play, spending, type Session } from './play.ts';
import { writeResults } from './write-results.ts';

export interface RunOptions extends Pick<
  Session,
  'capMicros' | 'replayVoided' | 'interrupt' | 'log' | 'onStart'
> {
  /** Called when play is over, and the files are about to be written. */
  onPlayed(): void;
}

export const modelsOf = (plan: Plan, agents: Agents) =>
  distinctModels(Object.keys(plan.agents).map((id) => agentNamed(agents, id)));

/** Starts the plan's run in the folder, or resumes it there, and writes the results of all that has been played. */
export async function runBench(
  folder: string,
  plan: Plan,
  agents: Agents,
  options: RunOptions,
): Promise<{ summary: Summary; halt?: Halt }> {
  const { capMicros, replayVoided, interrupt } = options;
  const models = modelsOf(plan, agents);
  if (capMicros < Infinity) refuseUnpriced(models);
  // A new run is checked before its folder is made, so that a wrong key leaves nothing behind.
  const firstCheckMicros = runIn(folder, plan) ? 0 : await checkModels(models, capMicros, interrupt);

  const unlock = lockFolder(folder);
  try {
    const found = runIn(folder, plan);
    const manifest = found ?? {
      ...newManifest(plan, product.version),
      checked: true,
      checkMicros: firstCheckMicros,
    };
    writeManifest(folder, manifest);
    const db = await openDatabase(folder);
    try {
      if (found && (!found.checked || replayVoided)) {
        const leftMicros = capMicros - manifest.checkMicros - (await spending(db)).chargedMicros;
        manifest.checkMicros += await checkModels(models, leftMicros, interrupt);
        writeManifest(folder, { ...manifest, checked: true });
      }
      const halt = await play({
        ...options,
        plan,
        db,
        agents,
        models,
        checkMicros: manifest.checkMicros,
      }).finally(options.onPlayed);
      if (halt?.cause === 'fault') writeManifest(folder, { ...manifest, checked: false });
      return { summary: await writeResults(folder, db, manifest, !halt), halt };
    } finally {
      await db.close();
    }
  } finally {
    unlock();
  }
}
