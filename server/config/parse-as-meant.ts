import type { z } from 'zod';

type Issue = z.core.$ZodIssue;

/** "1.200" is left out, since it could be twelve hundred. */
const PLAIN_NUMBER = /^(?!-?[1-9]\d{0,2}\.\d{3}$)-?\d+(?:\.\d+)?$/;
const SWITCHES = new Map([
  ...['true', 'yes', 'on'].map((word) => [word, true] as const),
  ...['false', 'no', 'off'].map((word) => [word, false] as const),
]);
/** Mending one value can bring others into view, as when it chooses among a union's forms. */
const PASSES = 5;

/**
 * Parses what a person wrote. Text that can mean only one thing where it stands is changed, in `value`, into that
 * thing: "20" where a number is wanted, yes where a switch is, Swiss where a keyword is.
 */
export function parseAsMeant<Value>(schema: z.ZodType<Value>, value: unknown): z.ZodSafeParseResult<Value> {
  for (let pass = 1; ; pass++) {
    const parsed = schema.safeParse(value, { reportInput: true });
    if (parsed.success || pass === PASSES || !mend(value, parsed.error.issues, [])) return parsed;
  }
}

function mend(value: unknown, issues: Issue[], outer: PropertyKey[]): boolean {
  const mended = issues.map((issue) => {
    const path = [...outer, ...issue.path];
    if (issue.code === 'invalid_union' && issue.errors.length > 0)
      return issue.errors.some((branch) => mend(value, branch, path));
    const holder = Object(path.slice(0, -1).reduce((inner, key) => Object(inner)[key], value));
    const key = path.at(-1) ?? '';
    const meant = typeof holder[key] === 'string' ? meaningOf(holder[key], issue) : undefined;
    if (meant === undefined || meant === holder[key]) return false;
    holder[key] = meant;
    return true;
  });
  return mended.includes(true);
}

function meaningOf(written: string, issue: Issue): unknown {
  const text = written.trim().toLowerCase();
  if (issue.code !== 'invalid_type')
    return keywordsOf(issue).find((keyword) => String(keyword).toLowerCase() === text);
  if (issue.expected === 'boolean') return SWITCHES.get(text);
  return issue.expected === 'number' && PLAIN_NUMBER.test(text) ? Number(text) : undefined;
}

function keywordsOf(issue: Issue): readonly unknown[] {
  if (issue.code === 'invalid_value') return issue.values;
  return (issue.code === 'invalid_union' && 'options' in issue && issue.options) || [];
}
