import { stripVTControlCharacters } from 'node:util';

/** Only a workbook or JSON gives numbers. An empty cell is ''. */
export type Cell = string | number;

/** Rows as a spreadsheet shows them: the first is row 1, and empty ones keep their place. */
export type Grid = Cell[][];

export function toCell(value: unknown): Cell {
  if (typeof value === 'number') return value;
  if (value instanceof Date)
    return Number.isNaN(value.getTime()) ? '#DATE' : value.toISOString().slice(0, 10);
  return textOf(typeof value === 'object' && value !== null ? JSON.stringify(value) : String(value ?? ''));
}

/** One line, without the marks that hide or reorder text. */
const textOf = (text: string): string =>
  stripVTControlCharacters(text)
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize();

/** A value as an error message shows it. */
export function shown(cell: Cell): string {
  const text = String(cell);
  return `"${text.length > 40 ? `${text.slice(0, 39)}…` : text}"`;
}
