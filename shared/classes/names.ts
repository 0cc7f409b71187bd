/** The parts of a name, whatever their order, case, accents and punctuation. */
export const nameParts = (name: string): string[] =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f'’]/g, '')
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .filter(Boolean)
    .sort();

export const nameKey = (name: string): string => nameParts(name).join(' ');

/** An address or a student number, marked so that it cannot be taken for part of a name. */
export const idKey = (id: string): string => `#${id.toLowerCase().replace(/[\s%\\]/g, '')}`;

/** Blanks the parts of these names where someone typed them. */
export function withoutNames(text: string, names: string[]): string {
  const parts = new Set(names.flatMap(nameParts).filter((part) => part.length > 1 && !/^\d+$/.test(part)));
  return text.replace(/[\p{L}\p{M}]+(?:['’]\p{L}{2,})?/gu, (word) =>
    parts.has(nameKey(word)) ? '▒▒▒' : word,
  );
}
