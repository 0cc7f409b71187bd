export const DEFAULT_CURRENCY = 'USD';

/** How a currency's own users write it. */
interface Conventions {
  whole: Intl.NumberFormat;
  exact: Intl.NumberFormat;
  group: string;
  decimal: string;
  stepCents: number;
  /** Its signs, its code and the words of its name, in lower case. */
  marks: ReadonlySet<string>;
}

/** Where the country that begins the code is no guide, or would give a full-width sign. */
const LOCALES: Record<string, string> = { USD: 'en-US', EUR: 'nl', JPY: 'en', XAF: 'fr', XOF: 'fr' };
/** Prices stand in left-to-right sentences, which these languages' direction marks would scramble. */
const RIGHT_TO_LEFT = /^(?:ar|he|fa|ur|ps|dv)$/;

/** What people call a currency and Intl does not. */
export const NICKNAMES: Record<string, string> = {
  USD: 'us$ 💲 dollar dollars dólar dólares dolares buck bucks ドル 美元 달러 دولار долларов',
  EUR: 'ユーロ 欧元 유로 يورو евро',
  GBP: 'quid sterling pfund',
  JPY: '円 日元 엔',
  CNY: 'rmb renminbi 元 块',
  INR: 'rs रुपये रुपए रु',
  CHF: 'fr franken',
  CAD: 'c$',
  AUD: 'au$ aussie',
  EGP: 'جنيه',
  SAR: 'ريال',
  AED: 'درهم',
  RUB: 'руб rouble roubles',
};

function localeOf(currency: string): string {
  const { language, region } = new Intl.Locale(`und-${currency.slice(0, 2)}`).maximize();
  return LOCALES[currency] ?? (RIGHT_TO_LEFT.test(language) ? 'en' : `${language}-${region}`);
}

function marksOf(currency: string, locale: string): Set<string> {
  const names = [locale, 'en'].flatMap((language) =>
    (['symbol', 'narrowSymbol', 'name'] as const).flatMap((currencyDisplay) => {
      const options = { style: 'currency', currency, currencyDisplay, minimumFractionDigits: 0 } as const;
      const format = new Intl.NumberFormat([language, 'en'], options);
      return [1, 100].map((n) => format.formatToParts(n).find(({ type }) => type === 'currency')?.value);
    }),
  );
  const words = [currency, ...names, NICKNAMES[currency]].join(' ').normalize('NFKC').toLowerCase();
  return new Set(words.split(/[\s.-]+/).filter((word) => word !== ''));
}

const known = new Map<string, Conventions>();

export function conventionsOf(currency = DEFAULT_CURRENCY): Conventions {
  const cached = known.get(currency);
  if (cached) return cached;
  const locale = localeOf(currency);
  const formatTo = (digits?: number) =>
    new Intl.NumberFormat([locale, 'en'], {
      style: 'currency',
      currency,
      numberingSystem: 'latn',
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    });
  const hasCents = formatTo().resolvedOptions().maximumFractionDigits !== 0;
  const parts = formatTo(2).formatToParts(1_000_000);
  const part = (name: string) => parts.find(({ type }) => type === name)!.value;
  const conventions = {
    whole: formatTo(0),
    exact: formatTo(hasCents ? 2 : 0),
    group: part('group').replace(/\s/, ' ').replace('’', "'"),
    decimal: part('decimal'),
    stepCents: hasCents ? 1 : 100,
    marks: marksOf(currency, locale),
  };
  known.set(currency, conventions);
  return conventions;
}

/** Whether a sign, a code or a word can stand for the currency. */
export const isMarkOf = (mark: string, currency: string): boolean =>
  conventionsOf(currency).marks.has(mark.normalize('NFKC').toLowerCase().replace(/\.$/, ''));
