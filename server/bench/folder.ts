import { existsSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { UserError } from '../user-error.ts';
import { Plan } from './plan.ts';

const MANIFEST_FILE = 'run.json';
const FORMAT = 'counteroffer-bench-1';

/** What a start that was cut short, or a file manager, leaves in a folder that is otherwise empty. */
const LITTER = /^(run\.json\.tmp|counteroffer\.lock(-journal)?|\.DS_Store|Thumbs\.db|\.gitkeep)$/;

/** Written before anything else, so that it marks a folder as a run's. */
const Manifest = z.object({
  format: z.literal(FORMAT),
  version: z.string(),
  startedAt: z.string(),
  plan: Plan,
  /** What the requests that checked the keys cost. They belong to no match. */
  checkMicros: z.number(),
  /** False after a fault, so that the next start checks the models again. */
  checked: z.boolean(),
});
export type Manifest = z.infer<typeof Manifest>;

export const newManifest = (plan: Plan, version: string): Manifest => ({
  format: FORMAT,
  version,
  startedAt: new Date().toISOString(),
  plan,
  checkMicros: 0,
  checked: false,
});

export function readManifest(folder: string): Manifest | undefined {
  try {
    return Manifest.parse(JSON.parse(readFileSync(join(folder, MANIFEST_FILE), 'utf8')));
  } catch {
    return undefined;
  }
}

export const writeManifest = (folder: string, manifest: Manifest): void =>
  replaceFile(join(folder, MANIFEST_FILE), `${JSON.stringify(manifest, null, 2)}\n`);

/** A reader sees the old file or the new one, never a part. */
export function replaceFile(file: string, content: string): void {
  writeFileSync(`${file}.tmp`, content, { flush: true });
  renameSync(`${file}.tmp`, file);
}

/** This plan's run if the folder holds it, or nothing if the folder is free. Anything else in it is refused. */
export function runIn(folder: string, plan: Plan): Manifest | undefined {
  const manifest = readManifest(folder);
  const difference = manifest && firstDifference(manifest.plan, plan, []);
  if (difference) {
    throw new UserError(
      `${folder} holds a different run (${difference}). Choose another --out, or repeat that run's command.`,
    );
  }
  const stranger = manifest ? undefined : filesIn(folder).find((name) => !LITTER.test(name));
  if (stranger) {
    throw new UserError(
      `${folder} is not a run's folder, and holds ${stranger}. Choose a new or empty folder for --out.`,
    );
  }
  return manifest;
}

function filesIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  if (!statSync(folder).isDirectory())
    throw new UserError(`--out must be a folder, and ${folder} is a file.`);
  try {
    return readdirSync(folder);
  } catch (error) {
    throw new UserError(`Cannot use the folder ${folder}: ${(error as Error).message}.`);
  }
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function firstDifference(there: unknown, here: unknown, path: string[]): string | undefined {
  if (isDeepStrictEqual(there, here)) return undefined;
  if (isRecord(there) && isRecord(here)) {
    const keys = Object.keys({ ...there, ...here });
    return keys.map((key) => firstDifference(there[key], here[key], [...path, key])).find(Boolean);
  }
  if (Array.isArray(there) || isRecord(there)) return `it has other ${path.join('.')}`;
  return `its ${path.join('.')} is ${JSON.stringify(there) ?? 'not set'}, and here it is ${JSON.stringify(here) ?? 'not set'}`;
}
