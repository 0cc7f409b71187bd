import { readFileSync } from 'node:fs';
import { createCanvas } from '@napi-rs/canvas';
import { parse, stringify } from 'yaml';
import { readScenarios } from '../read-scenarios.ts';

export const EXAMPLE = readFileSync(new URL('../../../scenario.example.yaml', import.meta.url), 'utf8');

export const read = (text: string) => readScenarios(Buffer.from(text), 'case.yaml');

/** The example, after `change` has altered it. */
export function example(change: (scenario) => unknown): string {
  const scenario = parse(EXAMPLE);
  change(scenario);
  return stringify(scenario);
}

export const png = (side = 8): string => createCanvas(side, 8).toDataURL('image/png');

/** The least that a scenario needs, with the buyer's limit on line 8. */
export const plain = (limit: string, more = '') => `title: Lamp
item: the lamp
summary: A lamp is for sale.
products: { lamp: { name: Lamp } }
sellers: [{ label: Shop, asking: 1300, limit: 700, brief: { situation: You sell. } }]
buyers:
  - brief: { situation: You buy. }
    limit: ${limit}
${more}`;
