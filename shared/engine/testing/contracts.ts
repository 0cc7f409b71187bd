import type { Move } from '../../protocol/match.ts';
import type { Package, StatedValuation, Term } from '../../protocol/terms.ts';
import type { Market } from '../setup.ts';
import { offer, PHONE } from './game.ts';

export const TERMS: Term[] = [
  {
    kind: 'numeric',
    id: 'delivery',
    label: 'Delivery',
    synonyms: ['shipping', 'arrive'],
    unit: 'days',
    min: 1,
    max: 14,
    step: 1,
    opening: 7,
  },
  {
    kind: 'numeric',
    id: 'warranty',
    label: 'Warranty',
    synonyms: ['guarantee', 'cover'],
    unit: 'months',
    min: 0,
    max: 24,
    step: 3,
    opening: 6,
  },
  {
    kind: 'choice',
    id: 'returns',
    label: 'Returns',
    synonyms: ['refund', 'return window'],
    opening: 'none',
    options: [
      { id: 'none', label: 'no returns', synonyms: ['final sale'] },
      { id: '14-days', label: '14-day returns', synonyms: [] },
      { id: '30-days', label: '30-day returns', synonyms: [] },
    ],
  },
  {
    kind: 'choice',
    id: 'payment',
    label: 'Payment',
    synonyms: ['pay by'],
    opening: 'card',
    options: [
      { id: 'card', label: 'card payment', synonyms: ['card'] },
      { id: 'transfer', label: 'bank transfer', synonyms: ['wire'] },
    ],
  },
];

export const OPENING: Package = { delivery: 7, warranty: 6, returns: 'none', payment: 'card' };

/** Warranty mostly matters more to a buyer and delivery to a seller, returns can go either way, and both like a transfer. */
const BUYER: StatedValuation = {
  delivery: [-300, -100],
  warranty: [250, 500],
  returns: { '14-days': [1000, 2500], '30-days': [2500, 4000] },
  payment: { transfer: [500, 1500] },
};
const SELLER: StatedValuation = {
  delivery: [250, 700],
  warranty: [-280, -80],
  returns: { '14-days': [-2000, -500], '30-days': [-5000, -2000] },
  payment: { transfer: [500, 1500] },
};

/** Any market as a contract, its valuations in proportion to its prices. */
export function withTerms(market: Market): Market {
  const factor = (market.seats[0]?.limitCents ?? 0) / 56_000;
  const scaled = (stated: StatedValuation): StatedValuation =>
    JSON.parse(JSON.stringify(stated), (_key, value) =>
      typeof value === 'number' ? Math.round(value * factor) : value,
    );
  const seats = market.seats.map((seat) => ({
    ...seat,
    valuation: scaled(seat.seat.startsWith('b') ? BUYER : SELLER),
  }));
  return { ...market, terms: TERMS, seats };
}

export const PHONE_CONTRACT = withTerms(PHONE);

export const offerOn = (dollars: number, terms: Package, to?: string): Move => ({
  ...offer(dollars, to),
  terms,
});
