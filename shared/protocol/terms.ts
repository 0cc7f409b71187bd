import { z } from 'zod';
import { MAX_CENTS } from '../price/money.ts';
import { isOnScale } from '../price/terms/check.ts';

// A contract is a price and terms. A task with no terms is bargained on price alone.

const MAX_TERMS = 8;
const MAX_OPTIONS = 8;
const MAX_STEPS = 1000;

const Key = z
  .string()
  .max(40)
  .regex(/^[a-z0-9][a-z0-9-]*$/, 'An id is made of small letters, digits and hyphens.');
const Name = z.string().trim().min(1).max(80);
const Synonyms = z.array(Name).max(30);

const NAMED = {
  id: Key,
  label: Name.describe('As it heads a control: "Delivery".'),
  synonyms: Synonyms.describe('Other words by which people name the term: "shipping", "deliver".'),
};

const allDiffer = (items: { id: string }[]) => new Set(items.map(({ id }) => id)).size === items.length;

export const NumericTerm = z
  .strictObject({
    kind: z.literal('numeric'),
    ...NAMED,
    unit: Name.describe('As it follows a number: "days", "months", "%".'),
    singular: Name.optional().describe('The unit after 1, where that is not `unit` without its last "s".'),
    min: z.number().nonnegative(),
    max: z.number(),
    step: z.number().positive(),
    opening: z.number().describe('What the listing says. It holds until someone offers another value.'),
  })
  .refine((term) => term.max > term.min && isOnScale(term, term.max), {
    path: ['max'],
    error: 'It must be a whole number of steps above min.',
  })
  .refine(({ min, max, step }) => (max - min) / step <= MAX_STEPS, {
    path: ['step'],
    error: `There can be at most ${MAX_STEPS} steps from min to max.`,
  })
  .refine((term) => isOnScale(term, term.opening), {
    path: ['opening'],
    error: 'It must be one of the steps from min to max.',
  });
export type NumericTerm = z.infer<typeof NumericTerm>;

const TermOption = z.strictObject({
  id: Key,
  label: Name.describe('Best if it stands alone in a sentence: "30-day returns", "no returns".'),
  synonyms: Synonyms.describe('Other phrases that mean this option: "final sale".'),
});

const ChoiceTerm = z
  .strictObject({
    kind: z.literal('choice'),
    ...NAMED,
    options: z.array(TermOption).min(2).max(MAX_OPTIONS).refine(allDiffer, 'Two options have the same id.'),
    opening: Key.describe("The id of the listing's option."),
  })
  .refine(({ options, opening }) => options.some(({ id }) => id === opening), {
    path: ['opening'],
    error: 'It must be the id of one of the options.',
  });

/** Something besides the price that a deal settles. All of it is public. */
export const Term = z.discriminatedUnion('kind', [NumericTerm, ChoiceTerm]);
export type Term = z.infer<typeof Term>;

export const Terms = z.array(Term).max(MAX_TERMS).refine(allDiffer, 'Two terms have the same id.');

export const TermValue = z.union([z.number(), z.string().max(80)]);
export type TermValue = z.infer<typeof TermValue>;

/** By term id: a number, or an option's id. */
export const Package = z.record(z.string().max(40), TermValue);
export type Package = z.infer<typeof Package>;

const Worth = z.int().min(-MAX_CENTS).max(MAX_CENTS);

/**
 * What a seat privately gains, in cents, by term id: for each further unit of a numeric term, or from each option of
 * a choice. A cost is negative, for buyer and seller alike. Only differences from the opening values count, so a
 * seat's limit is its limit on the listing's terms.
 */
export const Valuation = z.record(Key, z.union([Worth, z.record(Key, Worth)]));
export type Valuation = z.infer<typeof Valuation>;

/** Cents that are fixed, or drawn for each match from `[low, high]`. Benchmark rules take the middle. */
export const Figure = z.union([
  Worth,
  z.tuple([Worth, Worth]).refine(([low, high]) => low <= high, 'A range is written [low, high].'),
]);
export type Figure = z.infer<typeof Figure>;

/** A valuation as a scenario states it. Whatever it leaves out is worth nothing. */
export const StatedValuation = z.record(Key, z.union([Figure, z.record(Key, Figure)]));
export type StatedValuation = z.infer<typeof StatedValuation>;

export const Currency = z.string().regex(/^[A-Z]{3}$/, 'A currency is an ISO 4217 code, such as EUR.');

/** How good a contract was for its two sides. Distances are straight lines in the plane of their two values. */
export const Values = z.object({
  buyerCents: z.number().describe('What the deal leaves the buyer, price and terms together.'),
  sellerCents: z.number(),
  jointCents: z.number(),
  bestJointCents: z.number().describe('The most that these two could have made together.'),
  paretoDistanceCents: z.number(),
  nashDistanceCents: z.number().describe('From the even split of the best joint value.'),
});
export type Values = z.infer<typeof Values>;
