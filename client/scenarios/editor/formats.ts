import type { Brief } from '../../../shared/protocol/scenario-file.ts';

/** How a field's value is typed into one box. */
export interface Format {
  show(value: never): string;
  read(text: string): unknown;
}

const pieces = (text: string, between: RegExp) =>
  text
    .split(between)
    .map((piece) => piece.trim())
    .filter(Boolean);

const COMMA = /[,،、，]/;

const pairsIn = (text: string) =>
  pieces(text, /\n/).map((line) => {
    const [label = '', value = ''] = line.split(/[:：](.*)/);
    return [label.trim(), value.trim()] as const;
  });

export const TEXT: Format = { show: String, read: (text) => text };

export const WORDS: Format = {
  show: (words: string[]) => words.join(', '),
  read: (text) => pieces(text, COMMA),
};

export const LINES: Format = {
  show: (lines: string[]) => lines.join('\n'),
  read: (text) => pieces(text, /\n/),
};

export const FACTS: Format = {
  show: (facts: Record<string, string>) =>
    Object.entries(facts)
      .map((fact) => fact.join(': '))
      .join('\n'),
  read: (text) => Object.fromEntries(pairsIn(text)),
};

export const ANSWERS: Format = {
  show: (answers: NonNullable<Brief['answers']>) =>
    answers.map(({ keywords, says }) => `${keywords.join(', ')}: ${String(says)}`).join('\n'),
  read: (text) => pairsIn(text).map(([keywords, says]) => ({ keywords: pieces(keywords, COMMA), says })),
};
