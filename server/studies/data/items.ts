import type { Design, Step } from '../../../shared/studies/design.ts';
import type { Item } from '../../../shared/studies/steps.ts';
import type { StudyAnswer } from '../../generated/sqlite/client.ts';

export interface Asked {
  step: Step;
  item: Item;
}

const RESPONSE_ID: Item = {
  kind: 'text',
  id: 'response_id',
  text: 'The response ID that Qualtrics sent back.',
  optional: true,
  maxLength: 100,
};

export const itemsOf = ({ steps }: Design): Asked[] =>
  steps.flatMap((step) =>
    ('items' in step ? step.items : step.kind === 'qualtrics' ? [RESPONSE_ID] : []).map((item) => ({
      step,
      item,
    })),
  );

export const answerTo = (
  answers: StudyAnswer[],
  { step, item }: Asked,
  attempt = 1,
): StudyAnswer | undefined =>
  answers.find((answer) => answer.step === step.id && answer.item === item.id && answer.attempt === attempt);

/** A numeric answer, turned round if its item is reversed. */
export function scoreOf(item: Item, answer: StudyAnswer | undefined): number | undefined {
  const value: unknown = answer && JSON.parse(answer.value);
  if (typeof value !== 'number') return undefined;
  return item.kind === 'likert' && item.reverse ? item.points + 1 - value : value;
}

/** The items of each scale, under "STEP.SCALE": a scale that is asked twice is two measurements. */
export function scalesOf(design: Design): Map<string, Asked[]> {
  const scales = new Map<string, Asked[]>();
  for (const { step, item } of itemsOf(design)) {
    if (item.kind !== 'likert' || !item.scale) continue;
    const name = `${step.id}.${item.scale}`;
    scales.set(name, [...(scales.get(name) ?? []), { step, item }]);
  }
  return scales;
}

/** Missing unless every item was answered. */
export function meanScore(items: Asked[], answers: StudyAnswer[]): number | undefined {
  const scores = items.flatMap((asked) => scoreOf(asked.item, answerTo(answers, asked)) ?? []);
  return scores.length > 0 && scores.length === items.length
    ? scores.reduce((sum, score) => sum + score) / scores.length
    : undefined;
}
