import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { StudyTemplates } from '../../shared/protocol/studies.ts';
import { PACKAGE_ROOT } from '../package-root.ts';

const TEMPLATES = [
  {
    id: 'study',
    title: 'A person or a machine, under time pressure',
    description: 'A 2 × 2 between subjects, with a waiting room for the pairs.',
  },
  {
    id: 'study-deception',
    title: 'Told that it is a person',
    description: 'Two matches against one bot, one on each side. Half are misled, and debriefed.',
  },
];

export async function readTemplates(): Promise<StudyTemplates> {
  const read = async (template: (typeof TEMPLATES)[number]) => ({
    ...template,
    source: await readFile(join(PACKAGE_ROOT, `${template.id}.example.yaml`), 'utf8'),
  });
  return { templates: await Promise.all(TEMPLATES.map(read)) };
}
