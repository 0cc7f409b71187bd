import { surplus } from '../../shared/engine/thread.ts';
import { readPriceBox, writePriceBox } from '../../shared/price/price-box.ts';
import type { Role } from '../../shared/protocol/match.ts';
import type { Preparation } from '../../shared/protocol/practice.ts';

export type Typed = Record<keyof Preparation, string>;

/** A sheet in cents, or what is wrong with each figure. No fault names the limit, which may be covered. */
export function readSheet(
  role: Role,
  limitCents: number | undefined,
  typed: Typed,
  currency?: string,
): Preparation | { faults: Partial<Typed> } {
  const faults: Partial<Typed> = {};
  const read = (name: keyof Typed) => {
    const cents = readPriceBox(typed[name], currency);
    if (!cents) faults[name] = `Write a price, such as ${writePriceBox(125_000, currency)}.`;
    return cents || 0;
  };
  const sheet = {
    walkAwayCents: read('walkAwayCents'),
    targetCents: read('targetCents'),
    openingCents: read('openingCents'),
    ...(typed.guessCents.trim() !== '' && { guessCents: read('guessCents') }),
  };
  const [most, past] =
    role === 'buyer' ? ['most that you may pay', 'above'] : ['least that you may take', 'below'];
  if (limitCents && sheet.walkAwayCents !== limitCents)
    faults.walkAwayCents ??= `That is not the ${most}. Look at your brief again.`;
  for (const name of ['targetCents', 'openingCents'] as const) {
    if (!faults.walkAwayCents && surplus(role, sheet.walkAwayCents, sheet[name]) < 0)
      faults[name] ??= `It cannot be ${past} your walk-away price.`;
  }
  return Object.keys(faults).length > 0 ? { faults } : sheet;
}
