import type { Question, Value } from '../protocol/participation.ts';

/** What is wrong with an answer, for the person who gave it. The page and the server both ask. */
export function faultIn(question: Question, value: Value): string | undefined {
  if (value === null) return question.optional ? undefined : 'Please answer this question.';
  switch (question.kind) {
    case 'likert':
      return isWithin(value, 1, question.points) && Number.isInteger(value)
        ? undefined
        : 'Choose a point on the scale.';
    case 'choice':
      return question.options.some((option) => option === value) ? undefined : 'Choose one of the options.';
    case 'text':
      return typeof value === 'string' && value.length <= question.maxLength
        ? undefined
        : `Write at most ${question.maxLength} characters.`;
    case 'number': {
      const { min, max, whole } = question;
      if (isWithin(value, min, max) && (!whole || Number.isInteger(value))) return undefined;
      const bounds = [
        min === undefined ? [] : `at least ${min}`,
        max === undefined ? [] : `at most ${max}`,
      ].flat();
      const range = bounds.length > 0 ? `, ${bounds.join(' and ')}` : '';
      return `Enter ${whole ? 'a whole number' : 'a number'} in digits${range}.`;
    }
  }
}

const isWithin = (value: Value, min = -Infinity, max = Infinity) =>
  typeof value === 'number' && value >= min && value <= max;
