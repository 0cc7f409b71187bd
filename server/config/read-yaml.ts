import { readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import {
  isMap,
  isNode,
  isScalar,
  LineCounter,
  parseDocument,
  visit,
  type Document,
  type ErrorCode,
} from 'yaml';
import type { z } from 'zod';
import { UserError } from '../user-error.ts';
import { explain, type FieldsUnder } from './explain.ts';
import { fieldsAt } from './fields-at.ts';
import { parseAsMeant } from './parse-as-meant.ts';

const NOT_UNICODE =
  'this holds a character that could not be read, as the file is not in UTF-8. Save it as UTF-8.';

const HINTS: Partial<Record<ErrorCode, string>> = {
  BLOCK_AS_IMPLICIT_KEY: ' Put text that holds a colon in quotes.',
  TAB_AS_INDENT: ' Indent with spaces.',
  DUPLICATE_KEY: ' Give each setting once.',
  MISSING_CHAR: ' Check the quotes, brackets and indentation here and just above.',
  MULTIPLE_DOCS: ' Keep one document in a file.',
};

/** A mistake at one place in a file. */
export class FileMistake extends UserError {
  constructor(
    file: string,
    readonly line: number,
    readonly what: string,
    readonly path: PropertyKey[] = [],
  ) {
    super(`${file}, line ${line}: ${what}`);
  }
}

/** `what` names the file in an error: "the configuration". */
export function readBytes(file: string, what: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const why = { ENOENT: 'there is no such file', EISDIR: 'it is a folder' }[code ?? ''] ?? code;
    throw new UserError(`Cannot read ${what} ${file}: ${why}.`);
  }
}

/** Reads YAML or JSON settings. A mistake is a UserError that names `file` and the line. */
export function readYaml<Value>(
  bytes: Uint8Array,
  file: string,
  schema: z.ZodType<Value>,
  fieldsUnder: FieldsUnder = (path) => fieldsAt(schema, path),
  { numbersAsWritten = false } = {},
): Value {
  const text = asTyped(legacyHookDecode(bytes));
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, merge: true });
  const mistake = (offset: number, what: string, path?: PropertyKey[]) =>
    new FileMistake(file, lineCounter.linePos(offset).line, what, path);

  const garbled = text.includes('\0') ? 0 : firstGarbled(document);
  if (garbled !== undefined) throw mistake(garbled, NOT_UNICODE);

  const [broken] = [...document.errors, ...document.warnings];
  if (broken) {
    const hint = HINTS[broken.code] ?? '';
    throw mistake(broken.pos[0], `this is not valid YAML or JSON (${withoutSource(broken.message)}).${hint}`);
  }

  if (numbersAsWritten) keepSpelling(document);
  const parsed = parseAsMeant(schema, valueOf(document, file));
  if (parsed.success) return parsed.data;
  const { path, message } = explain(parsed.error.issues, fieldsUnder);
  throw mistake(offsetOf(document, path), message, path);
}

/** Undoes what old editors, chats and web pages do to a file. Every line keeps its number. */
const asTyped = (text: string): string =>
  text
    // The parser takes a lone CR for text, so a first comment would swallow the whole file.
    .replace(/\r\n?/g, '\n')
    .replace(/^(\s*)```\w* *(\n.*\n)```\s*$/s, '$1$2')
    .replace(/\n(?:---|\cZ)\s*$/, '\n')
    .replace(/^[ \u00a0-]*(?:[\w.-]+:[ \u00a0]+)?/gm, (start) => start.replaceAll('\u00a0', ' '));

/** Nothing in a file says which legacy encoding it has, so none is guessed. In a comment it does no harm. */
function firstGarbled(document: Document): number | undefined {
  let offset: number | undefined;
  visit(document, {
    Scalar(_, { source, range }) {
      if (source?.includes('\ufffd')) offset ??= range?.[0];
    },
  });
  return offset;
}

/** YAML would make 1.2 of a German "1.200", and 7 of "007". */
function keepSpelling(document: Document): void {
  visit(document, {
    Scalar(_, node) {
      if (typeof node.value === 'number' && String(node.value) !== node.source) node.value = node.source;
    },
  });
}

/** The parser quotes the source after a colon, and the source could be a key. */
const withoutSource = (message: string): string => message.split(/(?<=\S): |\n/)[0] ?? '';

function valueOf(document: Document, file: string): unknown {
  try {
    return document.toJS() ?? {};
  } catch (error) {
    throw new UserError(`${file}: this is not valid YAML (${withoutSource((error as Error).message)}).`);
  }
}

/** Where a field is written or, if it is missing, the nearest thing around it. */
function offsetOf(document: Document, path: PropertyKey[]): number {
  if (path.length === 0) return document.contents?.range?.[0] ?? 0;
  const around = path.slice(0, -1);
  const parent = document.getIn(around, true);
  const node = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === path.at(-1))?.key
    : document.getIn(path, true);
  return (isNode(node) ? node.range?.[0] : undefined) ?? offsetOf(document, around);
}
