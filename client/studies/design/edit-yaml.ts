import { isCollection, isSeq, parseDocument, visit, type Document } from 'yaml';

export type Path = (string | number)[];

/** Whatever was typed, a form can show it: something of the wrong shape counts as empty. */
export const asRecord = (value: unknown): Record<string, unknown> =>
  value && typeof value === 'object' && !Array.isArray(value) ? (value as Record<string, unknown>) : {};

export const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export const valueAt = (root: unknown, path: Path): unknown =>
  path.reduce((value, key) => (typeof key === 'number' ? asList(value)[key] : asRecord(value)[key]), root);

/** Undefined where the text is not YAML. */
export function valuesOf(source: string): Record<string, unknown> | undefined {
  const document = parseDocument(source);
  try {
    return document.errors.length > 0 ? undefined : asRecord(document.toJS());
  } catch {
    // An alias that names nothing.
    return undefined;
  }
}

/** Edits the file in place, so that its comments stay. Aliases are written out, so an edit changes one thing. */
function edited(source: string, change: (document: Document) => void): string {
  const document: Document = parseDocument(source);
  const copyOf = (value: unknown) => document.createNode(value, { aliasDuplicateObjects: false });
  visit(document, { Alias: (_, alias) => copyOf(alias.toJS(document)) });
  visit(document, { Value: (_, node) => void delete node.anchor });
  if (!isCollection(document.contents)) document.contents = copyOf({});
  change(document);
  return document.toString({ lineWidth: 110 });
}

/** Undefined removes the field, or the entry of a list. */
export const withValues = (source: string, changes: [Path, unknown][]): string =>
  edited(source, (document) => {
    for (const [path, value] of changes) {
      if (value === undefined) {
        if (document.hasIn(path)) document.deleteIn(path);
        continue;
      }
      for (let depth = 1; depth < path.length; depth++) {
        const [parent, isList] = [path.slice(0, depth), typeof path[depth] === 'number'];
        const node = document.getIn(parent, true);
        if (!isCollection(node) || isSeq(node) !== isList)
          document.setIn(parent, document.createNode(isList ? [] : {}));
      }
      document.setIn(path, value && typeof value === 'object' ? document.createNode(value) : value);
    }
  });

export const withEntryMoved = (source: string, list: Path, from: number, to: number): string =>
  edited(source, (document) => {
    const node = document.getIn(list, true);
    if (isSeq(node)) node.items.splice(to, 0, ...node.items.splice(from, 1));
  });
