import { chosenLevels, levelsAt, matchSteps, settingsAt, sideIn, type Condition } from './conditions.ts';
import type { Design, Step } from './design.ts';
import { bonusInWords } from './pay.ts';

const BLANK = /\{\{\s*(\w+)\s*\}\}/g;

export const blanksIn = (text: string): string[] =>
  [...text.matchAll(BLANK)].map(([, name]) => name as string);

/** The match that a step speaks of: for instructions the next one, and for the rest the last one. */
function matchAround(design: Design, step: Step) {
  const index = design.steps.indexOf(step);
  const matches = matchSteps(design);
  const next = matches.find((match) => design.steps.indexOf(match) >= index);
  const last = matches.findLast((match) => design.steps.indexOf(match) <= index);
  return step.kind === 'instructions' ? (next ?? last) : (last ?? next);
}

/** Gives the function that fills the blanks in one step's words, for one person. */
export function fillerFor(design: Design, step: Step, condition: Condition | null): (text: string) => string {
  const match = matchAround(design, step);
  const values: Record<string, string> = { bonus: bonusInWords(design.pay, matchSteps(design).length) };
  if (condition && match) {
    values.side = sideIn(settingsAt(design, condition, match), condition);
    for (const { texts } of chosenLevels(design, levelsAt(design, condition, match.id)))
      Object.assign(values, texts);
  }
  return (text) => text.replaceAll(BLANK, (_, name: string) => values[name] ?? '');
}
