import { DEFAULT_CURRENCY } from '../../shared/price/currency.ts';
import { MAX_CENTS } from '../../shared/price/money.ts';
import type { Config } from '../config/schema.ts';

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
): { cents: number; setting: string } {
  const [units] = PER_DOLLAR.find(([, codes]) => codes.includes(currency)) ?? [1];
  return {
    cents: Math.min(Math.round((maxOrder[currency] ?? maxOrderUsd * units) * 100), MAX_CENTS),
    setting: currency === DEFAULT_CURRENCY ? 'shop.maxOrderUsd' : `shop.maxOrder.${currency}`,
  };
}
