import { formatMoney } from '../price/money.ts';
import type { Action, Outcome } from '../protocol/match.ts';

// What the page, the preview and the downloads all say alike.

export function headline({ status, priceCents }: Outcome, currency?: string): string {
  if (status === 'void') return 'Called off';
  return priceCents === null ? 'No deal' : `Deal at ${formatMoney(priceCents, currency)}`;
}

export const VERBS: Record<Action, string> = {
  offer: 'offers',
  accept: 'accepts',
  reject: 'declines',
  talk: 'writes',
  quit: 'walks away',
};
