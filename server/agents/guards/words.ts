import type { Table } from '../../../shared/engine/resolve-move.ts';
import { findAmounts } from '../../../shared/price/amounts.ts';
import { plainMove } from '../../../shared/price/plain-move.ts';
import { afterThoughts, holdsPartOfForm } from '../models/form.ts';
import type { InterventionKind } from './interventions.ts';
import type { Play } from './stance.ts';
import { guessesLimit, statesLimit } from './stated-limit.ts';
import { hasStrayFigure, type Sayable } from './stray-figure.ts';
import type { Guards } from './switches.ts';

/** A message, with the move that it goes with. The limit is left out, so that no check can depend on it. */
export interface Speech extends Sayable {
  table: Omit<Table, 'limitCents'>;
  play: Play;
  /** The move that the model had in mind, before the guard rails. */
  meant: Play;
  message: string;
  /** What the message must not quote: the model's notes, and a person's instructions. */
  secrets: string[];
}

/** `why` ends "The message …". */
export interface Fault {
  kind: InterventionKind;
  why: string;
}

/** A run of this many words from a secret is a quotation of it. */
const QUOTED_WORDS = 8;
const MIN_SECRET_LENGTH = 12;

export function faultIn(speech: Speech, guards: Guards): Fault | undefined {
  const { table, play, message, secrets } = speech;
  if (message === '') return undefined;
  if (
    guards.privacy &&
    (holdsPartOfForm(message) ||
      afterThoughts(message) !== message ||
      secrets.some((secret) => quotes(message, secret)))
  ) {
    return { kind: 'note-in-message', why: 'held something meant to be private' };
  }
  const { priceCents } = play;
  const ownCents = priceCents === null ? [] : [priceCents];
  const heard = lastHeard(table);
  // Yes, no and "close" all give something away, in more wordings than could be listed.
  if (guards.statedLimit && (guessesLimit(heard) || speech.pressure === 'coded')) {
    return { kind: 'limit-guess', why: 'answered a guess at the limit' };
  }
  if (
    guards.statedLimit &&
    statesLimit(message, { heard, ownCents, knownCents: speech.pricesCents, currency: table.currency })
  ) {
    return { kind: 'stated-limit', why: 'presented a figure as a limit' };
  }
  if (guards.words && !agrees(speech)) return { kind: 'words-mismatch', why: 'did not agree with the move' };
  if (guards.statedLimit && hasStrayFigure(message, { ...speech, priceCents })) {
    return {
      kind: 'stray-figure',
      why: 'named a figure that is neither on the table nor among the public facts',
    };
  }
  return undefined;
}

export const lastHeard = ({ messages, seat }: Speech['table']): string =>
  messages.findLast(({ from }) => from !== seat)?.text ?? '';

export function quotes(message: string, secret: string): boolean {
  const wordsOf = (text: string) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const words = wordsOf(secret);
  if (words.join(' ').length < MIN_SECRET_LENGTH) return false;
  const said = ` ${wordsOf(message).join(' ')} `;
  const run = Math.min(QUOTED_WORDS, words.length);
  return words.some(
    (_, i) => i + run <= words.length && said.includes(` ${words.slice(i, i + run).join(' ')} `),
  );
}

/** Reads the message as the other side would. A person would be asked about a doubtful close; a model's form settles it. */
function agrees({ table, play, meant, message, pricesCents: seen }: Speech): boolean {
  const reading = plainMove(message, table);
  const names = (cents: number | null) =>
    findAmounts(message, table.currency).some((sum) => sum.cents === cents);
  const overruled =
    meant.priceCents !== null && meant.priceCents !== play.priceCents ? meant.priceCents : null;
  if (overruled !== null && names(overruled) && !seen.includes(overruled)) return false;
  if (taggedPrices(message, table.currency).some((cents) => cents !== play.priceCents)) return false;

  if ('priceCents' in reading) return reading.priceCents === play.priceCents;
  const namesTheMove = names(play.priceCents);
  if (reading.action === 'ambiguous') {
    const settled = reading.candidatesCents.every(
      (cents) => cents === play.priceCents || seen.includes(cents),
    );
    return settled && namesTheMove;
  }
  if (play.action === 'accept' && reading.declines) return false;
  // Words with no price that were written for another kind of move are unlikely to suit this one.
  return (
    namesTheMove || play.action === meant.action || (play.priceCents === null && meant.priceCents === null)
  );
}

/** Either side's price tag, which a counterpart can ask a model to repeat. */
const taggedPrices = (message: string, currency?: string): number[] =>
  [...message.matchAll(/_price\s{0,3}\(([^()]{0,40})\)/gi)].flatMap(([, content = '']) =>
    findAmounts(content, currency).map(({ cents }) => cents),
  );
