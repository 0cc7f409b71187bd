import { standingPrice, surplus } from '../../../shared/engine/thread.ts';
import { formatMoney } from '../../../shared/price/money.ts';
import { better, worse } from '../schedule.ts';
import type { InterventionKind, Log } from './interventions.ts';
import type { Stance } from './stance.ts';
import type { Guards } from './switches.ts';

/** Hundredths for whole units, and thousands, either way round. */
const SLIPS = [100, 1000, 1 / 100, 1 / 1000];
/** A price this many times outside the schedule is a slip, if some other unit brings it near. */
const FAR = 8;
const NEAR = 2.5;

export function mendUnits(cents: number, { schedule, ownCents, currency }: Stance, log: Log): number {
  const { openingCents, targetCents, reserveCents } = schedule;
  const within = (price: number, factor: number) =>
    price >= Math.min(openingCents, reserveCents) / factor &&
    price <= Math.max(openingCents, reserveCents) * factor;
  if (within(cents, FAR)) return cents;
  const distance = (price: number) => Math.abs(Math.log(price / (ownCents ?? targetCents)));
  const [mended] = SLIPS.map((slip) => Math.round(cents * slip))
    .filter((price) => within(price, NEAR))
    .sort((a, b) => distance(a) - distance(b));
  if (mended === undefined) return cents;
  log(
    'unit-slip',
    `${formatMoney(cents, currency)} was a slip of units, and was read as ${formatMoney(mended, currency)}.`,
  );
  return mended;
}

/** The nearest price to `wanted` that every rail allows. */
export function holdPrice(wanted: number, stance: Stance, guards: Guards, log?: Log): number {
  const { role, limitCents, askingCents, schedule, ownCents, currency } = stance;
  let cents = wanted;
  const hold = (held: number, kind: InterventionKind, why: string) => {
    if (held !== cents)
      log?.(
        kind,
        `${formatMoney(cents, currency)} ${why}, so it was held to ${formatMoney(held, currency)}.`,
      );
    cents = held;
  };
  const passesLimitGuard = (price: number) => !guards.limit || surplus(role, limitCents, price) >= 0;

  // Held to the schedule and never to the limit itself, which would give the limit away.
  if (!passesLimitGuard(cents)) hold(schedule.boundCents, 'beyond-limit', "was beyond the model's limit");
  if (guards.schedule) {
    hold(better(role, cents, schedule.boundCents), 'schedule', 'gave way faster than the schedule allows');
  }
  if (guards.askingPrice && askingCents !== null) {
    const ceiling = role === 'buyer' ? askingCents : Math.max(askingCents, schedule.openingCents);
    hold(Math.min(cents, ceiling), 'asking-price', 'was above the asking price');
  }
  if (guards.table) {
    const best = pricesOnTheTable(stance).reduce((one, other) => better(role, one, other), cents);
    hold(best, 'worse-than-table', 'was worse than a price already on the table');
  }
  if (guards.backtrack && ownCents !== null && passesLimitGuard(ownCents)) {
    hold(worse(role, cents, ownCents), 'backtrack', "went back on the model's own offer");
  }
  return cents;
}

/** At the last chance, a rival's offer may be out of reach, and is no reason to pass this one up. */
function pricesOnTheTable({ messages, to, rivalCents, lastChance }: Stance): number[] {
  const theirs = standingPrice(messages, to);
  return [...(theirs === null ? [] : [theirs]), ...(lastChance ? [] : rivalCents)];
}
