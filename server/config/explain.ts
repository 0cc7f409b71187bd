import { z } from 'zod';
import { nearest } from '../nearest.ts';

type Issue = z.core.$ZodIssue;

/** The settings that may stand at a path, from which to suggest one. */
export type FieldsUnder = (path: PropertyKey[]) => readonly string[];

interface Mistake {
  path: PropertyKey[];
  message: string;
}

const TYPE_NAMES: Record<string, string> = {
  string: 'text (put it in quotes)',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a set of "name: value" settings',
  record: 'a set of "name: value" settings',
};

const UNITS: Record<string, string> = { string: ' characters', array: ' items' };

/** The one mistake to mend first, in words that never repeat a value from the file. */
export function explain(issues: Issue[], fieldsUnder: FieldsUnder, outer: PropertyKey[] = []): Mistake {
  // A misspelt field also shows up as a missing one, and the misspelling is the cause.
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? (issues[0] as Issue);
  const path = [...outer, ...issue.path];
  if (issue.code === 'unrecognized_keys') return unknownField(path, issue.keys[0] ?? '', fieldsUnder);
  const fitting = issue.code === 'invalid_union' && issue.errors.find((branch) => !branch.every(isWrongType));
  if (fitting) return explain(fitting, fieldsUnder, path);
  return {
    path,
    message: `${z.core.toDotPath(path) || 'the file'} ${complaint(issue).replace(/(?<![.?])$/, '.')}`,
  };
}

const isWrongType = ({ code, path }: Issue): boolean => code === 'invalid_type' && path.length === 0;

function complaint(issue: Issue): string {
  if (issue.code === 'invalid_type' || issue.code === 'invalid_value') {
    const wanted =
      issue.code === 'invalid_type'
        ? (TYPE_NAMES[issue.expected] ?? issue.expected)
        : `one of ${issue.values.join(', ')}`;
    if (issue.input === null) return 'has no value';
    return issue.input === undefined ? 'is missing' : `must be ${wanted}`;
  }
  if (issue.code === 'too_big') return `must be at most ${issue.maximum}${UNITS[issue.origin] ?? ''}`;
  if (issue.code !== 'too_small') return issue.message;
  if (issue.origin in UNITS)
    return issue.minimum > 1
      ? `must have at least ${issue.minimum}${UNITS[issue.origin]}`
      : 'cannot be empty';
  return `must be ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}`;
}

function unknownField(parent: PropertyKey[], key: string, fieldsUnder: FieldsUnder): Mistake {
  const path = [...parent, key];
  const looksLikeAName = /^[\w.-]{1,24}$/.test(key) && !/\d{3}|^sk-/.test(key);
  const field = looksLikeAName ? z.core.toDotPath(path) : 'the name here';
  if (/^(api[_-]?)?key$|^token$/i.test(key)) {
    const advice = 'put the key in an environment variable, and name that variable in apiKeyEnv';
    return { path, message: `${field} is not a setting; ${advice}.` };
  }
  const [closest] = nearest(key, fieldsUnder(parent));
  return { path, message: `${field} is not a setting; did you mean ${closest}?` };
}
