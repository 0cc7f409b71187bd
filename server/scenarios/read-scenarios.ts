import type { z } from 'zod';
import type { Task } from '../../shared/catalog/task.ts';
import { ScenarioFile, type Scenario } from '../../shared/protocol/scenario-file.ts';
import { SCENARIO_LIMITS } from '../../shared/scenarios/limits.ts';
import { readBytes, readYaml } from '../config/read-yaml.ts';
import { Mistake } from './mistake.ts';
import { mapPictures, readPicture, type Picture } from './pictures.ts';
import { toTask } from './to-task.ts';

/** In `scenario`, a picture is its hash. `task` has none, since only a server can give one an address. */
export interface ReadScenario {
  scenario: Scenario;
  task: Task;
  pictures: Picture[];
}

/** A file's scenario, then its variants. One mistake anywhere is a UserError with its line and field. */
export const readScenarios = (bytes: Uint8Array, file: string): ReadScenario[] =>
  readYaml(bytes, file, ScenarioFile.transform(readAll), undefined, {
    numbersAsWritten: true,
  });

export const loadScenarios = (file: string): ReadScenario[] =>
  readScenarios(readBytes(file, 'the scenario'), file);

function readAll({ variants = [], ...base }: ScenarioFile, context: z.RefinementCtx): ReadScenario[] {
  const read: ReadScenario[] = [];
  for (const [index, variant] of [{}, ...variants].entries()) {
    try {
      const id = index === 0 ? (base.id ?? 'scenario') : (variants[index - 1]?.id ?? `variant-${index}`);
      if (read.some(({ task }) => task.id === id)) throw new Mistake(['id'], 'is used twice');
      read.push(readOne({ ...base, ...variant }, id));
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      const inVariant = String(error.path[0]) in variant;
      const where = index > 0 && !inVariant ? `(as variants[${index - 1}] uses it) ` : '';
      const path = inVariant ? ['variants', index - 1, ...error.path] : error.path;
      context.addIssue({ code: 'custom', path, message: where + error.message });
      break;
    }
  }
  return read;
}

function readOne(written: Scenario, id: string): ReadScenario {
  const pictures: Picture[] = [];
  const hashed = mapPictures(written, (address, path) => {
    const picture = readPicture(address, path);
    pictures.push(picture);
    return picture.hash;
  });
  // Some systems save "é" as two characters, which would then match nothing that a player types.
  const text = JSON.stringify(hashed).normalize();
  if (Buffer.byteLength(text) > SCENARIO_LIMITS.wordsBytes)
    throw new Mistake(
      [],
      `must have at most ${SCENARIO_LIMITS.wordsBytes / 1024} kB of text in one scenario`,
    );
  const scenario = JSON.parse(text) as Scenario;
  return { scenario, task: mapPictures(toTask(scenario, id), () => undefined), pictures };
}
