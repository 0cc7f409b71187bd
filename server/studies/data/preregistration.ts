import { stringify } from 'yaml';
import type { Frozen } from '../../../shared/protocol/studies.ts';
import { cellsOf, matchSteps } from '../../../shared/studies/conditions.ts';
import type { Step } from '../../../shared/studies/design.ts';
import { bonusInWords, formatPay } from '../../../shared/studies/pay.ts';
import { giveWay } from '../../giving-way.ts';
import type { Download } from './download.ts';

export interface Stored {
  hash: string;
  frozen: string;
  source: string;
  /** These three are absent for a draft. */
  number?: number;
  reason?: string;
  createdAt?: Date;
}

/** No run of backticks in the text can close the block. */
function block(value: unknown): string {
  const text = stringify(value, { lineWidth: 100, aliasDuplicateObjects: false });
  const fence = (text.match(/`{3,}/g) ?? []).reduce(
    (longest, run) => (run.length < longest.length ? longest : `${run}\``),
    '```',
  );
  return `${fence}yaml\n${text}${fence}`;
}

const quoted = (text: string) => text.replaceAll(/^/gm, '> ');

function describeStep({ id, kind, ...step }: Step, index: number): string[] {
  const { text, ...rest } = { text: '', ...step };
  return [
    `### ${index + 1}. ${id} (${kind})`,
    text && quoted(text),
    Object.keys(rest).length > 0 ? block(rest) : '',
  ];
}

function* paragraphsOf({ hash, frozen, number, reason, createdAt }: Stored): Generator<string | undefined> {
  const { design, counterparts, tasks, software } = JSON.parse(frozen) as Frozen;
  const { title, contact, ethics, exclusions, seed, target, match, factors, steps, ...running } = design;
  const cells = cellsOf(design);
  yield* [
    `# ${title}`,
    number
      ? `Version ${number}, launched ${createdAt?.toISOString()}.`
      : 'A draft. Launched unchanged on the same server, it keeps this hash.',
    reason && `Reason for this version: ${reason}`,
    `Hash: \`${hash}\``,
    'That is the SHA-256 of frozen.json, from which this page is made. Check it with `sha256sum frozen.json`.',
    `Contact: ${contact}`,
    ethics && `Ethics reference: ${ethics}`,
    '## Sample and conditions',
    `${target} completers in each of these cells, ${target * cells.length} in all. People are assigned in shuffled blocks from the seed ${seed}, and whoever does not complete is replaced.`,
    cells.map((cell) => `- ${cell}`).join('\n'),
    block({ match, factors }),
    '## Exclusion rules',
    exclusions ? quoted(exclusions) : 'None are stated.',
    '## Steps',
  ];
  for (const [index, step] of steps.entries()) yield* describeStep(step, index);
  yield '## Pay and running';
  yield `The base pay is ${formatPay(design.pay.currency, design.pay.baseCents)}. The bonus rule, as participants read it:`;
  yield quoted(bonusInWords(design.pay, matchSteps(design).length));
  yield block(running);
  yield '## Counterparts, with their prompts and settings';
  for (const counterpart of counterparts) yield block(counterpart);
  yield '## Scenarios, with both limits';
  for (const task of tasks) yield block(task);
  yield* ['## Software', block(software)];
}

/** Writing YAML is slow, so the server does its other work between paragraphs. */
async function* readable(stored: Stored): AsyncGenerator<string> {
  for (const paragraph of paragraphsOf(stored)) {
    if (paragraph) yield `${paragraph}\n\n`;
    await giveWay();
  }
}

export const designFiles = (stored: Stored, folder = ''): Download<string>[] => [
  { name: `${folder}design.md`, content: readable(stored) },
  { name: `${folder}frozen.json`, content: [stored.frozen] },
  { name: `${folder}study.yaml`, content: [stored.source] },
];
