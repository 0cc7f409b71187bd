import { readFileSync } from 'node:fs';
import { findTask } from '../../../catalog/tasks.ts';
import { openingTerms, sameTerms } from '../../../engine/offer.ts';
import { readOffer } from '../read-offer.ts';
import { readTerms } from '../read-terms.ts';

/** `unchanged` is an offer that silently lacks a term that was meant, and `wrong` one with a value that was not. */
type Grade = 'right' | 'no-offer' | 'pointed-out' | 'unchanged' | 'question' | 'wrong';

/** How each of the labelled messages is read. */
export function gradedMessages(): { text: string; grade: Grade; read: string }[] {
  const lines = readFileSync(new URL('messages.txt', import.meta.url), 'utf8').split('\n');
  return lines
    .filter((line) => line !== '' && !line.startsWith('#'))
    .map((line) => {
      const [scenario, text = '', label = ''] = line.split('|').map((cell) => cell.trim());
      const { terms = [], sellers } = findTask(`contract/${scenario}`)!;
      const listing = openingTerms(terms);
      const meant = { ...listing };
      for (const [, id = '', value = ''] of label.matchAll(/(\S+)=(\S+)/g))
        meant[id] = /^\d/.test(value) ? Number(value) : value;
      const askingCents = sellers[0]?.askingCents ?? null;
      const reading = readOffer(text, {
        rules: 'standard',
        seat: 'b1',
        role: 'buyer',
        askingCents,
        messages: [],
        terms,
      });
      const graded = (grade: Grade) => ({ text, grade, read: JSON.stringify(reading) });
      if (reading.action === 'talk') return graded('no-offer');
      if (!('priceCents' in reading)) return graded(label === '?' ? 'right' : 'question');
      if (label !== '?' && sameTerms(meant, reading.terms)) return graded('right');
      const misread = terms.some(({ id }) => ![meant[id], listing[id]].includes(reading.terms?.[id]));
      if (misread) return graded('wrong');
      return graded(readTerms(text, terms, listing).rider ? 'pointed-out' : 'unchanged');
    });
}
