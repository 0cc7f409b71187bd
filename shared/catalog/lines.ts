import type { Line, Prose } from '../protocol/scenario-file.ts';
import type { Facts } from './task.ts';

/** What a line is checked against: the goods under discussion with one seller. */
export interface Subject {
  facts: Map<string, string>;
  /** Every fact as "label: value.", in lower case. */
  text: string;
  needs: string;
}

export const QUOTED_FACT = /\{(?!limit\}|asking\}|worth\.)(\p{L}[^{}]*)\}/gu;

/** Where sources share a label, a line quotes the earliest. */
export function subjectOf(sources: Facts[], needs: string): Subject {
  const entries = sources.flatMap((facts) => Object.entries(facts));
  return {
    facts: new Map(entries.toReversed().map(([label, value]) => [label.toLowerCase(), value])),
    text: entries.map(([label, value]) => `${label}: ${value}.`.toLowerCase()).join('\n'),
    needs: needs.toLowerCase(),
  };
}

/** The lines that are true of every subject, in the same words: a seat says them to whomever it faces. */
export function linesThatHold(lines: Prose | undefined, subjects: Subject[]): string[] {
  return [lines ?? []].flat().flatMap((line) => {
    const [first, ...others] = subjects.map((subject) => wording(line, subject));
    return first !== undefined && others.every((other) => other === first) ? [first] : [];
  });
}

function wording(line: Line, subject: Subject): string | undefined {
  if (typeof line === 'string') return quoteFacts(line, subject);
  const { says, when = [], unless = [], wants = '' } = line;
  const appears = (phrase: string) => subject.text.includes(phrase.toLowerCase());
  const holds =
    [when].flat().every(appears) &&
    ![unless].flat().some(appears) &&
    subject.needs.includes(wants.toLowerCase());
  return holds ? quoteFacts(says, subject) : undefined;
}

function quoteFacts(says: string, { facts }: Subject): string | undefined {
  let complete = true;
  const quoted = says.replaceAll(QUOTED_FACT, (_, label: string) => {
    const value = facts.get(label.toLowerCase()) ?? '';
    complete &&= value !== '';
    return /^[a-z]/.test(label) ? value.charAt(0).toLowerCase() + value.slice(1) : value;
  });
  return complete ? quoted : undefined;
}
