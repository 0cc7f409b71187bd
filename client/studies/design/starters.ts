import { asList, asRecord } from './edit-yaml.ts';

// What something new begins as.

const QUESTION = { id: 'question', kind: 'choice', text: 'Write the question here.', options: ['Yes', 'No'] };

const STARTERS: Record<string, object> = {
  'steps consent': { text: 'Say what taking part involves.' },
  'steps instructions': { text: 'Write the instructions here.' },
  'steps check': { items: [{ ...QUESTION, correct: 'Yes' }] },
  'steps survey': { items: [{ id: 'rating', kind: 'likert', text: 'Write the statement here.' }] },
  'steps debrief': { text: 'Thank you. Say what the study was about.' },
  'items likert': { text: 'Write the statement here.' },
  'items choice': { text: QUESTION.text, options: QUESTION.options },
  'items number': { text: QUESTION.text },
  'items text': { text: QUESTION.text },
  'factors factor': { levels: [{ id: 'control' }, { id: 'treatment' }] },
};

/** A new entry of a list, with an id that the list does not have yet. */
export function newEntry(list: string, kind: string, entries: unknown): object {
  const taken = new Set(asList(entries).map((entry) => asRecord(entry).id));
  let id = kind;
  for (let number = 2; taken.has(id); number++) id = `${kind}_${number}`;
  return { id, ...((list === 'steps' || list === 'items') && { kind }), ...STARTERS[`${list} ${kind}`] };
}

/** Consent comes first, and the debrief stays last. */
export function placeFor(kind: string, entries: unknown[]): number {
  if (kind === 'consent') return 0;
  return entries.length - Number(asRecord(entries.at(-1)).kind === 'debrief');
}

export const newGroup = (name: unknown): object =>
  name === 'bonus' ? { from: 'share', centsPerUnit: 1, capCents: 100 } : {};
