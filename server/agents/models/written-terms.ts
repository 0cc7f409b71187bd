import { objectionToTerms } from '../../../shared/price/terms/check.ts';
import type { Package, Term, TermValue } from '../../../shared/protocol/terms.ts';

const TERMS_TAG = /#{0,4} ?\bTERMS ?\(([^()]{0,1000})\)(?: ?#{1,4})?/gi;

/** "3" and "3 days" for 3, and an option's label for its id. */
function valueFor(term: Term | undefined, written: TermValue): TermValue {
  const text = String(written).trim().toLowerCase();
  if (term?.kind === 'choice')
    return term.options.find(({ id, label }) => id === text || label.toLowerCase() === text)?.id ?? written;
  const [, digits, unit = ''] = /^(\d+(?:\.\d+)?) ?(.*)$/.exec(text) ?? [];
  return digits && term?.unit.toLowerCase().startsWith(unit) ? Number(digits) : written;
}

/** The terms that a model wrote, or why they cannot be offered. A null leaves its term as it stands. */
export function termsFrom(terms: readonly Term[], written: [string, TermValue | null][]): Package | string {
  const offered = Object.fromEntries(
    written.flatMap(([name, value]) => {
      const key = name.trim().toLowerCase();
      const term = terms.find(({ id, label }) => id === key || label.toLowerCase() === key);
      return value === null ? [] : [[term?.id ?? key, valueFor(term, value)]];
    }),
  );
  return objectionToTerms(terms, offered) ?? offered;
}

/** The last `### TERMS(delivery=3; returns=none) ###` of a reply, and the reply without any such tag. */
export function taggedTerms(
  reply: string,
  terms: readonly Term[],
): { offered?: Package | string; rest: string } {
  const content = [...reply.matchAll(TERMS_TAG)].at(-1)?.[1];
  if (content === undefined) return { rest: reply };
  const written = content
    .split(/[;,\n]/)
    .filter((pair) => pair.trim() !== '')
    .map((pair): [string, string] => {
      const [name = '', value = ''] = pair.replaceAll('"', '').split(/[=:]/);
      return [name, value];
    });
  return { offered: termsFrom(terms, written), rest: reply.replace(TERMS_TAG, ' ') };
}
