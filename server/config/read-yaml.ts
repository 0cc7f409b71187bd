import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { isMap, isNode, isScalar, LineCounter, parseDocument, type Document } from 'yaml';
import type { z } from 'zod';
import { UserError } from '../user-error.ts';
import { explain, type FieldsUnder } from './explain.ts';

/** Reads YAML or JSON settings. A mistake is a UserError that names `file` and the line. */
export function readYaml<Value>(
  bytes: Uint8Array,
  file: string,
  schema: z.ZodType<Value>,
  fieldsUnder: FieldsUnder,
): Value {
  // The parser takes a lone CR for text, so a first comment would swallow the whole file.
  const text = legacyHookDecode(bytes).replace(/\r\n?/g, '\n');
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, merge: true });
  const mistake = (offset: number, what: string) =>
    new UserError(`${file}, line ${lineCounter.linePos(offset).line}: ${what}`);

  const [broken] = [...document.errors, ...document.warnings];
  if (broken)
    throw mistake(broken.pos[0], `this is not valid YAML or JSON (${withoutSource(broken.message)}).`);

  const parsed = schema.safeParse(valueOf(document, file), { reportInput: true });
  if (parsed.success) return parsed.data;
  const { path, message } = explain(parsed.error.issues, fieldsUnder);
  throw mistake(offsetOf(document, path), message);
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
