import { DEFAULT_CURRENCY } from '../../shared/price/currency.ts';
import { MAX_CENTS } from '../../shared/price/money.ts';
import type { GoalRefusal } from '../../shared/protocol/shop.ts';
import { DEFAULT_MAX_ORDER_USD } from '../../shared/shop/limits.ts';
import type { Config } from '../config/schema.ts';
import { refuseGoal } from './goal/refusals.ts';

/** How many of a currency make a dollar, to the nearest power of ten; 1 for the rest. No price is converted by it. */
const PER_DOLLAR: [units: number, codes: string][] = [
  [
    10,
    `AED BOB BRL BWP CNY CUP CZK DKK ERN GHS GTQ HKD HNL ILS LSL LYD MAD MDL MOP MVR MXN MYR NAD NOK PEN PGK PLN QAR
     RON SAR SBD SCR SEK SLE STN SVC SZL TJS TMT TTD TWD ZAR ZMW ZWG`,
  ],
  [
    100,
    `AFN ALL BDT BTN CVE DJF DOP DZD EGP ETB GMD GYD HTG INR ISK JMD JPY KES KGS LKR LRD MKD MRU MUR MZN NIO NPR PHP
     PKR RSD RUB SRD SYP THB TRY UAH UYU VES VUV XPF YER`,
  ],
  [1000, 'AMD AOA ARS BIF CDF CLP CRC HUF IQD KMF KPW KRW KZT MMK MWK NGN RWF SDG SOS TZS XAF XOF'],
  [10_000, 'COP GNF IDR KHR LAK MGA MNT PYG SSP UGX UZS VND'],
  [100_000, 'LBP'],
  [1_000_000, 'IRR'],
];

/** The spending policy's largest order in a currency, and the setting that changes it. */
export function capOf(
  { maxOrderUsd, maxOrder }: Config['shop'],
  currency = DEFAULT_CURRENCY,
): { cents: number; setting: string } | GoalRefusal {
  const inDollars = currency === DEFAULT_CURRENCY;
  const setting = inDollars ? 'shop.maxOrderUsd' : `shop.maxOrder.${currency}`;
  const given = inDollars ? maxOrderUsd : maxOrder[currency];
  // The table is good enough for a default, but would stretch a chosen sum up to threefold.
  if (given === undefined && maxOrderUsd !== DEFAULT_MAX_ORDER_USD) {
    return refuseGoal(
      'over-policy',
      `The spending policy is set in US dollars, and this catalog is in ${currency}. Whoever runs the shop must set ${setting}.`,
    );
  }
  const [units] = PER_DOLLAR.find(([, codes]) => codes.includes(currency)) ?? [1];
  return { cents: Math.min(Math.round((given ?? maxOrderUsd * units) * 100), MAX_CENTS), setting };
}
