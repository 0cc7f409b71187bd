import type { SeatedView } from '../../shared/engine/table.ts';
import { surplus } from '../../shared/engine/thread.ts';
import { readPriceBox } from '../../shared/price/price-box.ts';
import { notAPrice } from '../composer/read-draft.ts';

export interface Figures {
  target: string;
  limit: string;
}

/** The two figures of a mandate in cents, or what is wrong with each. No fault names the person's own limit. */
export function readFigures(
  { role, limitCents: own }: SeatedView['you'],
  { target, limit }: Figures,
  currency: string | undefined,
): { targetCents: number; limitCents: number } | { faults: Partial<Figures> } {
  const [targetCents, limitCents] = [readPriceBox(target, currency), readPriceBox(limit, currency)];
  const unread = notAPrice(currency).error.message;
  if (!targetCents || !limitCents)
    return { faults: { ...(!targetCents && { target: unread }), ...(!limitCents && { limit: unread }) } };
  const past = role === 'buyer' ? 'above' : 'below';
  if (surplus(role, own, limitCents) < 0)
    return { faults: { limit: `It cannot be ${past} your own limit.` } };
  if (surplus(role, limitCents, targetCents) < 0)
    return { faults: { target: `It cannot be ${past} the agent’s limit.` } };
  return { targetCents, limitCents };
}
