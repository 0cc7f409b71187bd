import type { resolveMove } from '../../shared/engine/resolve-move.ts';
import type { Table } from '../../shared/engine/resolve-with.ts';
import { acceptableOffer } from '../../shared/engine/thread.ts';
import { smallestStep } from '../../shared/price/money.ts';
import { readPriceBox, writePriceBox } from '../../shared/price/price-box.ts';
import type { Move } from '../../shared/protocol/match.ts';
import { isRefusal, refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import type { Package } from '../../shared/protocol/terms.ts';
import type { Draft } from './drafts.ts';

/** A move with its action, price and terms spelt out, so that the server plays exactly what was previewed. */
export type ExplicitMove = Move & Required<Pick<Move, 'to' | 'action'>>;

export function notAPrice(currency: string | undefined): Refusal {
  const examples = [125_000, 9950].filter((cents) => cents % smallestStep(currency) === 0);
  const written = examples.map((cents) => writePriceBox(cents, currency)).join(' or ');
  return refuse('invalid', `Write the price in ${currency ?? 'dollars'}, such as ${written}.`);
}

/** How drafts are read at one kind of table. */
export interface DraftReader {
  resolve: typeof resolveMove;
  /** The terms to send with a draft, where its controls have been used. */
  termsOf?: (table: Table, draft: Draft) => { terms: Package } | Refusal | undefined;
}

/** The price that the mover could accept. */
export const openPrice = ({ rules, messages, seat }: Table): number | undefined =>
  acceptableOffer(rules, messages, seat)?.priceCents ?? undefined;

const candidatesIn = (played: ReturnType<DraftReader['resolve']>): number[] =>
  (isRefusal(played) && played.error.candidatesCents) || [];

/** How the server will read a draft, or null while it is empty. Passing one's limit is asked about on sending. */
export function readDraft(table: Table, draft: Draft, reader: DraftReader): ExplicitMove | Refusal | null {
  const { text = '', price = '', action } = draft;
  const set = reader.termsOf?.(table, draft);
  if (isRefusal(set)) return set;
  const priced = price.trim() !== '';
  if (text.trim() === '' && !priced && action !== 'reject') return null;
  const priceCents = readPriceBox(price, table.currency);
  if (priced && !priceCents) return notAPrice(table.currency);
  const words = { text: text.trim(), ...set, action, confirm: true };
  // An answer to "Which price?" names a price of one's own. Where it crosses theirs, it must not close at theirs.
  const conditional =
    priceCents !== undefined &&
    priceCents !== openPrice(table) &&
    candidatesIn(reader.resolve(table, words)).includes(priceCents);
  const played = reader.resolve(table, { ...words, priceCents, ...(conditional && { conditional }) });
  return isRefusal(played) ? played : { ...played, priceCents: played.priceCents ?? undefined };
}

export const isMove = (reading: ReturnType<typeof readDraft>): reading is ExplicitMove =>
  reading !== null && !isRefusal(reading);

/** A step of about a hundredth of the price: $1 on $520, $100 on $17,000. */
export function nudged(cents: number, steps: number): number {
  const step = Math.max(100, 10 ** Math.floor(Math.log10(cents) - 2));
  const from = (steps > 0 ? Math.floor : Math.ceil)(cents / step);
  return Math.max(step, (from + steps) * step);
}
