import { formatMoney } from '../../price/money.ts';
import type { Preparation } from '../../protocol/practice.ts';
import { anchorsFor, isAsGood, isWithinLimit } from '../figures.ts';
import type { Standing } from '../steps.ts';
import type { Rule } from './rule.ts';

export type Sheet = Preparation & Pick<Standing, 'role' | 'limitCents' | 'askingCents' | 'currency'>;

export const SHEET_MARKS = {
  'misread-limit': {
    title: 'Misread your limit',
    tone: 'mistake',
    advice: 'Take your walk-away price from your brief, and keep it in sight.',
    find(sheet) {
      const { walkAwayCents, limitCents } = sheet;
      if (walkAwayCents === limitCents) return;
      return {
        reason: `Your sheet has you walk away at ${formatMoney(walkAwayCents, sheet.currency)}, but your brief says ${formatMoney(limitCents, sheet.currency)}.`,
      };
    },
  },
  'weak-target': {
    title: 'Timid target',
    tone: 'slip',
    advice: 'Aim at what they might take, not at what you could bear.',
    find(sheet) {
      const target = formatMoney(sheet.targetCents, sheet.currency);
      if (!isWithinLimit(sheet, sheet.targetCents))
        return { reason: `Your target of ${target} is past your own limit.` };
      const modest = (anchorsFor(sheet).weak + sheet.limitCents * 2) / 3;
      const atAsking = sheet.role === 'buyer' && sheet.targetCents >= (sheet.askingCents ?? Infinity);
      if (atAsking) return { reason: `Your target of ${target} is no better than the asking price.` };
      if (isAsGood(sheet, sheet.targetCents, modest)) return;
      return {
        reason: `Your target of ${target} is barely inside your limit of ${formatMoney(sheet.limitCents, sheet.currency)}.`,
      };
    },
  },
} satisfies Record<string, Rule<Sheet>>;
