import type { SeatedView } from '../../shared/engine/table.ts';
import { surplus } from '../../shared/engine/thread.ts';
import { centsOf, NOT_A_PRICE } from '../composer/read-draft.ts';

export interface Figures {
  target: string;
  limit: string;
}

/** The two figures of a mandate in cents, or what is wrong with each. No fault names the person's own limit. */
export function readFigures(
  { role, limitCents: own }: SeatedView['you'],
  { target, limit }: Figures,
): { targetCents: number; limitCents: number } | { faults: Partial<Figures> } {
  const [targetCents, limitCents] = [centsOf(target), centsOf(limit)];
  const unread = NOT_A_PRICE.error.message;
  if (!targetCents || !limitCents)
    return { faults: { ...(!targetCents && { target: unread }), ...(!limitCents && { limit: unread }) } };
  const past = role === 'buyer' ? 'above' : 'below';
  if (surplus(role, own, limitCents) < 0)
    return { faults: { limit: `It cannot be ${past} your own limit.` } };
  if (surplus(role, limitCents, targetCents) < 0)
    return { faults: { target: `It cannot be ${past} the agent’s limit.` } };
  return { targetCents, limitCents };
}
