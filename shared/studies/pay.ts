import { score, weightsOf } from '../engine/score.ts';
import { drawFrom, type Random } from '../random.ts';
import type { Design } from './design.ts';

type Pay = Design['pay'];

/** A participant's own result in one match. */
export interface Gain {
  surplusCents: number;
  share: number | null;
  score: number;
}

export function earnedBy({ bonus }: Pay, { surplusCents, share, score: points }: Gain): number {
  if (!bonus) return 0;
  const units = { share: 100 * Math.min(1, share ?? 0), surplus: surplusCents / 100, score: points };
  return Math.max(0, units[bonus.from] * bonus.centsPerUnit);
}

/** What a match pays that was lost through no fault of the participant's. */
export function earnedIfInterrupted(
  pay: Pay,
  task: { zoneCents: number; terms?: readonly unknown[] },
): number {
  const share = pay.bonus?.interruptedShare ?? 0;
  const zone = Math.max(0, task.zoneCents);
  // A score depends only on the share, so either side stands for both.
  const deal = { buyerLimitCents: zone, sellerLimitCents: 0, priceCents: share * zone };
  return earnedBy(pay, { surplusCents: share * zone, share, score: score(deal, 1, weightsOf(task)).seller });
}

/** From what each of the design's matches earned. It is rounded once. */
export function bonusOf({ bonus }: Pay, earned: number[], random: Random): number {
  if (!bonus) return 0;
  const sum = earned.reduce((total, cents) => total + cents, 0);
  const combined = { sum, mean: sum / earned.length, random: drawFrom(random, earned) }[bonus.matches];
  return Math.min(bonus.capCents, Math.round(combined));
}

export const waitingPayOf = ({ waitingCentsPerMinute }: Pay, waitedMs: number): number =>
  Math.ceil((waitedMs * waitingCentsPerMinute) / 60_000);

export const formatPay = (currency: string, cents: number): string =>
  new Intl.NumberFormat('en', { style: 'currency', currency, maximumFractionDigits: 5 }).format(cents / 100);

const UNITS = {
  share: 'percent that you get of the gap between your limit and theirs',
  surplus: 'dollar (or unit of the scenario’s own currency) by which the price is better than your limit',
  score: 'point of your score',
};
const COMBINED = {
  sum: 'Your negotiations are added up.',
  mean: 'Your negotiations are averaged.',
  random: 'One of your negotiations is picked at random, and paid.',
};

/** The rule in words, so that what people are promised is what is computed. */
export function bonusInWords({ bonus, currency }: Pay, matches: number): string {
  if (!bonus) return 'This study has no bonus.';
  const [rate, cap] = [bonus.centsPerUnit, bonus.capCents].map((cents) => formatPay(currency, cents));
  const rule = `Your bonus is ${rate} for each ${UNITS[bonus.from]}, up to ${cap}. It is never below zero.`;
  return matches > 1 ? `${rule} ${COMBINED[bonus.matches]}` : rule;
}
