import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { StudyTemplates } from '../../shared/protocol/studies.ts';
import { PACKAGE_ROOT } from '../package-root.ts';

/** The first is the default. */
export const TEMPLATES = [
  {
    id: 'bot',
    file: 'study-bot.example.yaml',
    title: 'The first offer, against a bot',
    description: 'A 2 × 2 between subjects: who opens, and how firm the bot is. Nobody has to wait.',
  },
  {
    id: 'pairs',
    file: 'study.example.yaml',
    title: 'A person or a machine, under time pressure',
    description: 'A 2 × 2 between subjects, with a waiting room for the pairs.',
  },
  {
    id: 'deception',
    file: 'study-deception.example.yaml',
    title: 'Told that it is a person',
    description: 'Two matches against one bot, one on each side. Half are misled, and debriefed.',
  },
] as const;

export async function readTemplates(): Promise<StudyTemplates> {
  const read = async ({ file, ...template }: (typeof TEMPLATES)[number]) => ({
    ...template,
    source: await readFile(join(PACKAGE_ROOT, file), 'utf8'),
  });
  return { templates: await Promise.all(TEMPLATES.map(read)) };
}
