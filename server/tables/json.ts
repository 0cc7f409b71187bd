import { parse, type ParseError } from 'jsonc-parser';
import { UserError } from '../user-error.ts';
import { shown, toCell, type Grid } from './grid.ts';
import { headingKey, type Columns } from './header.ts';

export const looksLikeJson = (text: string): boolean => /^\s*(?:\/[/*]|\{\s*["}/]|\[\s*[[{\]/])/.test(text);

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A list of objects, bare or under one key, or one object a line. The first row of the grid is its keys. */
export function readJson(text: string, columns: Columns): Grid {
  const known = new Set(
    Object.entries(columns).flatMap(([name, { aliases = [] }]) => [name, ...aliases].map(headingKey)),
  );
  const records = listIn(parseJson(text));
  const keys = new Map<string, string>();
  const rows = records.map((record, index) => {
    if (!isRecord(record)) throw new UserError(`Entry ${index + 1} is not an object with named fields.`);
    const row = new Map<string, unknown>();
    for (const [field, value] of Object.entries(record)) {
      if (!keys.has(field)) keys.set(field, headingKey(field));
      row.set(keys.get(field) as string, value);
    }
    return row;
  });
  // Other fields are left out, since each one would widen every row.
  const header = [...new Set(keys.values())].filter((key) => known.has(key));
  const spelt = new Map([...keys].reverse().map(([field, key]) => [key, field]));
  return [
    header.map((key) => toCell(spelt.get(key))),
    ...rows.map((row) => header.map((key) => toCell(row.get(key)))),
  ];
}

function parseJson(body: string): unknown {
  const lines = body.trimEnd().split('\n');
  const isOneALine = lines.length > 1 && lines.every((line) => /^(?:\{.*\})?$/s.test(line.trim()));
  const source = isOneALine ? `[${lines.map((line) => (line.trim() ? `${line},` : '')).join('\n')}]` : body;
  const errors: ParseError[] = [];
  let value: unknown;
  try {
    value = parse(source, errors, { allowTrailingComma: true });
  } catch (error) {
    if (error instanceof RangeError) throw new UserError('The JSON is nested too deeply to be a table.');
    throw error;
  }
  const [first] = errors;
  if (!first) return value;
  const line = source.slice(0, first.offset).split('\n').length;
  const near = toCell(source.slice(first.offset, first.offset + 50));
  throw new UserError(
    `Line ${line} is not valid JSON${near ? `, from ${shown(near)}` : ': the file ends too soon'}.`,
  );
}

function listIn(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  const lists = Object.entries(value ?? {}).filter(([, list]) => Array.isArray(list) && isRecord(list[0]));
  if (lists.length <= 1) return lists[0]?.[1] ?? [value];
  const names = lists.slice(0, 5).map(([name]) => toCell(name));
  throw new UserError(`The JSON holds several lists (${names.join(', ')}). Keep only the one to be read.`);
}
