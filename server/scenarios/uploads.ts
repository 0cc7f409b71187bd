import { isRefusal, refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import type { Preview } from '../../shared/protocol/scenarios.ts';
import { FileMistake } from '../config/read-yaml.ts';
import { UserError } from '../user-error.ts';
import { drawMatch } from './bot-matches.ts';
import { readScenarios, type ReadScenario } from './read-scenarios.ts';

const FILE = 'The scenario file';

export function readUpload(bytes: Buffer): ReadScenario[] | Refusal {
  try {
    return readScenarios(bytes, FILE);
  } catch (error) {
    if (error instanceof UserError) return refuse('invalid', error.message);
    throw error;
  }
}

export function readSingle(bytes: Buffer): ReadScenario | Refusal {
  const read = readUpload(bytes);
  if (isRefusal(read)) return read;
  const [only, variant] = read;
  return only && !variant ? only : refuse('invalid', `${FILE} has variants, and this takes one scenario.`);
}

export function previewOf(bytes: Buffer): Preview {
  try {
    const [{ task }] = readScenarios(bytes, FILE) as [ReadScenario];
    const { words, terms, currency, seats } = drawMatch(task, 0);
    const figures = seats.map(({ seat, limitCents, askingCents, valuation }) => ({
      seat,
      limitCents,
      askingCents,
      valuation,
    }));
    return { drawn: words && { briefing: words, terms, currency, seats: figures } };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const { path, what } = error instanceof FileMistake ? error : { path: [], what: error.message };
    return { mistake: { path: path as string[], message: what } };
  }
}
