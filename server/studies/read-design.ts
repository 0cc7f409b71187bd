import { z } from 'zod';
import type { Mistake } from '../../shared/protocol/studies.ts';
import { Design } from '../../shared/studies/design.ts';
import type { Flaw } from '../../shared/studies/mistakes.ts';
import { fieldsAt } from '../config/fields-at.ts';
import { parseAsMeant } from '../config/parse-as-meant.ts';
import { readYaml } from '../config/read-yaml.ts';
import { UserError } from '../user-error.ts';

type Issue = z.core.$ZodIssue;

const FILE = 'The study file';
const MOST_MISTAKES = 20;

function attempt<Value>(source: string, schema: z.ZodType<Value>, field = ''): { value: Value } | Mistake {
  try {
    return { value: readYaml(Buffer.from(source), FILE, schema, (path) => fieldsAt(Design, path)) };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const [, line, message = error.message] = /^[^:,]+(?:, line (\d+))?: (.*)$/s.exec(error.message) ?? [];
    return { line: line ? Number(line) : null, field, message };
  }
}

/** The reader explains one mistake at a time, so it is handed each in turn. */
function located(source: string, issues: Issue[]): Mistake[] {
  const distinct = new Map(issues.map((issue) => [JSON.stringify([issue.path, issue.message]), issue]));
  return [...distinct.values()]
    .slice(0, MOST_MISTAKES)
    .map((issue) => {
      const failing = z
        .unknown()
        .check((payload) => void payload.issues.push({ input: undefined, ...issue } as z.core.$ZodRawIssue));
      const path = issue.code === 'unrecognized_keys' ? [...issue.path, ...issue.keys] : issue.path;
      return attempt(source, failing, z.core.toDotPath(path)) as Mistake;
    })
    .toSorted((one, other) => (one.line ?? 0) - (other.line ?? 0));
}

export const locate = (source: string, flaws: Flaw[]): Mistake[] =>
  located(
    source,
    flaws.map((flaw) => ({ code: 'custom', ...flaw })),
  );

/** A file's design, or every way in which it has not the right shape. */
export function readDesign(source: string): Design | Mistake[] {
  const read = attempt(source, z.unknown());
  if (!('value' in read)) return [read];
  const parsed = parseAsMeant(Design, read.value);
  if (parsed.success) return parsed.data;
  const { issues } = parsed.error;
  const misspelt = issues.filter(({ code }) => code === 'unrecognized_keys').map(({ path }) => path.join());
  // A misspelt field also shows up as a missing one.
  const isEcho = ({ input, path }: Issue) =>
    input === undefined && misspelt.includes(path.slice(0, -1).join());
  const singly = (issue: Issue): Issue[] =>
    issue.code === 'unrecognized_keys'
      ? issue.keys.map((key) => ({ ...issue, keys: [key], message: key }))
      : [issue];
  return located(source, issues.filter((issue) => !isEcho(issue)).flatMap(singly));
}
