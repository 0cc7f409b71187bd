import { z } from 'zod';
import { findAmounts } from '../../../shared/price/amounts.ts';
import { Action } from '../../../shared/protocol/match.ts';
import type { Term } from '../../../shared/protocol/terms.ts';

/** One schema for every match on price alone, with only the keywords that all providers take. Bounds are checked in code. */
export const MOVE_SCHEMA = {
  type: 'object',
  properties: {
    note: { type: 'string' },
    to: { anyOf: [{ type: 'string' }, { type: 'null' }] },
    action: { type: 'string', enum: Action.options },
    price: { anyOf: [{ type: 'number' }, { type: 'null' }] },
    message: { type: 'string' },
  },
  required: ['note', 'to', 'action', 'price', 'message'],
  additionalProperties: false,
};

const orNull = (schema: object) => ({ anyOf: [schema, { type: 'null' }] });

/** In a contract, the terms come before the message, so that the words follow from them. */
export function moveSchemaFor(terms: readonly Term[] | undefined): Record<string, unknown> {
  if (!terms) return MOVE_SCHEMA;
  const { message, ...first } = MOVE_SCHEMA.properties;
  const values = terms.map((term) => [
    term.id,
    orNull(
      term.kind === 'numeric'
        ? { type: 'number' }
        : { type: 'string', enum: term.options.map(({ id }) => id) },
    ),
  ]);
  const offered = {
    ...MOVE_SCHEMA,
    properties: Object.fromEntries(values),
    required: terms.map(({ id }) => id),
  };
  const properties = { ...first, terms: orNull(offered), message };
  return { ...MOVE_SCHEMA, properties, required: Object.keys(properties) };
}

const lowerCase = z.string().trim().toLowerCase();

/** A server that does not enforce the schema lets "$1,200" through. */
const WrittenPrice = z.string().transform((text) => {
  const [amount, another] = findAmounts(text);
  return amount && !another && !text.includes('-') ? amount.cents / 100 : null;
});

const Form = z.object({
  note: z.string().catch(''),
  to: lowerCase.nullable().catch(null),
  action: lowerCase.pipe(Action),
  /** In whole units of the match's currency, not in cents. */
  price: z.union([z.number(), WrittenPrice]).nullable().catch(null),
  terms: z
    .record(z.string(), z.union([z.number(), z.string()]).nullable())
    .nullish()
    .catch(null),
  message: z.string().trim(),
});
export type Form = z.infer<typeof Form>;

const THOUGHT_TAG = /<(\/?)(?:think|thinking|thought|reasoning|scratchpad)>/gi;

/** What follows the last closing tag, since the opening one may be missing. Null if a thought never closes. */
export function afterThoughts(text: string): string | null {
  const last = [...text.matchAll(THOUGHT_TAG)].at(-1);
  if (!last) return text.trim();
  return last[1] ? text.slice(last.index + last[0].length).trim() : null;
}

const PART_OF_FORM = new RegExp(
  [
    String.raw`^\s*(?:[{[]|\x60{3})`,
    String.raw`["'](?:note|to|action|price|terms|message)\\?["']\s{0,3}[:=]`,
    String.raw`\b(?:note|action)[*_\x60 ]{0,3}[:=]`,
    String.raw`^[\W_]{0,6}(?:message[*_\x60 ]{0,3}[:=]|note[*_ ]{0,3}(?:$|[-–—]))`,
    String.raw`\b(?:private|internal)[ _-]note\b|\bnote to (?:my)?self\b|[<[]/?(?:note|action|message)[>\]]`,
  ].join('|'),
  'im',
);

/** Text with a piece of the form in it may hold the private note too. */
export const holdsPartOfForm = (text: string): boolean => PART_OF_FORM.test(text);

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The one object in a text, with any fence or prose around it left out. Two objects do not parse as one. */
export const formIn = (text: string): Form | undefined =>
  Form.safeParse(parseJson(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1))).data;
