import { DEFAULT_CURRENCY, isMarkOf } from '../../shared/price/currency.ts';
import { shown, type Cell } from '../tables/grid.ts';
import { UserError } from '../user-error.ts';

/** A currency's code or sign, and where the file has it. */
export interface Mention {
  place: string;
  cell: Cell;
  mark: string | undefined;
}

const CODES = new Set(Intl.supportedValuesOf('currency'));
/** What a sign means in a file that names no code. */
const BY_SIGN =
  'USD EUR GBP INR PLN CAD AUD NZD KRW RUB TRY ILS BRL HKD MXN TWD JPY CNY VND THB PHP UAH NGN CZK HUF IDR'.split(
    ' ',
  );
const OF_SEVERAL = /^(?:[¥￥元]|KR\.?)$/;

/** The one currency of a catalog; undefined for dollars. Throws UserError if there could be more than one. */
export function currencyIn(mentions: Mention[]): string | undefined {
  const firsts = new Map<string, Mention>();
  for (const mention of mentions) {
    const mark = mention.mark?.toUpperCase();
    if (mark && !firsts.has(mark)) firsts.set(mark, mention);
  }
  const marks = [...firsts.keys()];
  const sign = marks.length === 0 ? '$' : marks.find((mark) => !OF_SEVERAL.test(mark));
  const code = marks.find((mark) => CODES.has(mark)) ?? BY_SIGN.find((one) => sign && isMarkOf(sign, one));
  for (const [mark, { place, cell }] of firsts) {
    if (code && isMarkOf(mark, code)) continue;
    const why = code
      ? `is not in ${code}, as other prices are. Use one currency.`
      : 'does not say which currency it is in. Put its code in the heading, as in "price (JPY)".';
    throw new UserError(`${place}: ${shown(cell)} ${why}`);
  }
  return code === DEFAULT_CURRENCY ? undefined : code;
}
