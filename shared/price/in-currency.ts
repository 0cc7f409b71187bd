import { conventionsOf, DEFAULT_CURRENCY, NICKNAMES } from './currency.ts';
import { tokenize, type Token } from './tokens.ts';

/** The grammar knows one sign for the match's own money, and one for anyone else's. */
const OWN = 'usd';
export const OTHER = 'xxx';

const ALSO_ENGLISH = /^(?:all|try|top|mad|cup|pen|bob|gel|sos|mop|ron|cop|bam|yer|amd|ang|mnt)$/;
const CODES = Intl.supportedValuesOf('currency');
const ANY_MARK = new Set([
  ...CODES.map((code) => code.toLowerCase()).filter((code) => !ALSO_ENGLISH.test(code)),
  ...`${Object.values(NICKNAMES).join(' ')} 원 zł kč kr`.split(' '),
]);
const SIGN = /^[a-z]{0,2}(?!¢)\p{Sc}$/u;
const NAMES = new Intl.DisplayNames('en', { type: 'currency' });
/** "Mexican peso": many currencies share the second word. */
const FULL_NAMES = new Set([...CODES.map((code) => NAMES.of(code)?.toLowerCase()), 'american dollar']);
const SHORT_FORMS: Record<string, Record<string, string>> = {
  INR: { l: 'lakh', cr: 'crore' },
  GBP: { p: 'cents', pence: 'cents' },
};

const isDigits = (token?: Token) => /^\.?\d/.test(token?.text ?? '');

/** The tokens of a text, with the match's currency written as dollars are, and every other marked as foreign. */
export function tokensIn(text: string, currency = DEFAULT_CURRENCY): Token[] {
  const { marks, group } = conventionsOf(currency);
  const isDollars = currency === DEFAULT_CURRENCY;
  const tokens = tokenize(text, group === ' ');
  const word = (at: number) => tokens[at]?.text ?? '';

  function plain(at: number): string {
    const own = word(at);
    const follows = isDigits(tokens[at - 1]);
    const touches = follows || isDigits(tokens[word(at + 1) === '.' ? at + 2 : at + 1]);
    const short = follows && SHORT_FORMS[currency];
    if (short && Object.hasOwn(short, own)) return short[own]!;
    if (marks.has(own)) {
      if (isDollars) return /^[$a-z💲]+$/u.test(own) && own !== 'dolares' ? own : OWN;
      // A name may be an everyday word too, as "real" and "new" are.
      return SIGN.test(own) ? '$' : touches || own.endsWith('s') ? OWN : own;
    }
    if (follows && FULL_NAMES.has(`${own} ${word(at + 1).replace(/s$/, '')}`))
      return isDollars && own === 'american' ? OWN : OTHER;
    return SIGN.test(own) || (ANY_MARK.has(own) && (touches || !isDollars)) ? OTHER : own;
  }

  const plains = tokens.map((token, at) => ({ ...token, text: plain(at) }));
  // "Rs. 500/-" has neither a full stop nor a "per" in it.
  const isOrnament = (at: number) =>
    (word(at) === '.' && /^(?:rs|kr|fr)$/.test(word(at - 1)) && isDigits(tokens[at + 1])) ||
    (word(at) === '/' && word(at + 1) === '-' && isDigits(tokens[at - 1]));
  return plains.filter((_, at) => !isOrnament(at));
}
