import { UserError } from '../user-error.ts';
import { toCell, type Grid } from './grid.ts';
import { headingKey, type Columns } from './header.ts';

export const looksLikeJson = (text: string): boolean => /^\s*(?:\{\s*["}]|\[\s*[[{\]])/.test(text);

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
  return [header, ...rows.map((row) => header.map((key) => toCell(row.get(key))))];
}

function parseJson(text: string): unknown {
  const lines = text.trim().split(/[\r\n]+/);
  const isOneALine = lines.length > 1 && lines.every((line) => /^\{.*\}$/s.test(line.trim()));
  try {
    return isOneALine ? lines.map((line): unknown => JSON.parse(line)) : JSON.parse(text);
  } catch (error) {
    const { message } = error as Error;
    const position = isOneALine ? undefined : /position (\d+)/.exec(message)?.[1];
    const line = position ? `, at line ${text.slice(0, Number(position)).split('\n').length}` : '';
    throw new UserError(`This is not valid JSON${line}: ${toCell(message)}.`);
  }
}

function listIn(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  const lists = Object.entries(value as object).filter(
    ([, list]) => Array.isArray(list) && isRecord(list[0]),
  );
  if (lists.length <= 1) return lists[0]?.[1] ?? [value];
  const names = lists.slice(0, 5).map(([name]) => toCell(name));
  throw new UserError(`The JSON holds several lists (${names.join(', ')}). Keep only the one to be read.`);
}
