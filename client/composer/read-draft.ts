import { resolveMove, type Table } from '../../shared/engine/resolve-move.ts';
import { isPrice, toCents } from '../../shared/price/money.ts';
import type { Move } from '../../shared/protocol/match.ts';
import { isRefusal, refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import type { Draft } from './drafts.ts';

/** A move with its action and price spelt out, so that the server plays exactly what was previewed. */
export type ExplicitMove = Move & Required<Pick<Move, 'to' | 'action'>>;

const DOLLARS = /^\$?(\d{1,3}(,\d{3})+|\d+)(\.\d{0,2})?$/;
export const NOT_A_PRICE = refuse('invalid', 'Write the price in dollars, such as 1,250 or 99.50.');

export function centsOf(typed: string): number | undefined {
  const cents = DOLLARS.test(typed.trim()) ? toCents(Number(typed.replace(/[$,]/g, ''))) : NaN;
  return isPrice(cents) ? cents : undefined;
}

/** How the server will read a draft, or null while it is empty. Passing one's limit is asked about on sending. */
export function readDraft(
  table: Table,
  { text = '', price = '', action }: Draft,
): ExplicitMove | Refusal | null {
  const priced = price.trim() !== '';
  if (text.trim() === '' && !priced && action !== 'reject') return null;
  const priceCents = centsOf(price);
  if (priced && !priceCents) return NOT_A_PRICE;
  const played = resolveMove(table, { text: text.trim(), priceCents, action, confirm: true });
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
