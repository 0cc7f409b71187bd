import { MYRIADS } from './myriads.ts';

export interface Token {
  text: string;
  start: number;
  end: number;
}

/** These scripts put no space between a word and a number. */
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー]`;

const PATTERNS = [
  // Times, dates, telephone numbers and "#7" stay whole, so that no part of them is taken for a number.
  String.raw`\d{1,2}:\d\d|\d{1,4}/\d{1,2}/\d{1,4}|\d{4}-\d\d-\d\d|(?:\(\d{3}\) ?|\d{3}[-.])\d{3}[-.]\d{4}|#\d+`,
  MYRIADS,
  String.raw`(?:\d{1,2}(?: \d{3}){1,3}|\d{3}(?: [05]00){1,2})(?:[.,]\d\d)?(?![\da-z])`,
  String.raw`\d+(?:[.,]\d+|'\d{3})*|(?<=^|[ $])\.\d{1,3}(?!\d)`,
  String.raw`(?:us|ca?|au?|nz|hk|mx|nt|r)\$|(?:usd|eur|gbp|cad|aud|chf|jpy|cny|rmb|inr|rs|rp)(?=\d)|k(?=\d)`,
  `[美日欧]元|[円元块원엔]|ドル|ユーロ|달러|유로|${UNSPACED}`,
  String.raw`\p{L}(?:(?!${UNSPACED})[\p{L}\p{M}\d])*(?:'\p{L}+)?`,
  String.raw`\n|\S`,
];
const TOKEN = new RegExp(PATTERNS.join('|'), 'gu');
const SPACED_TOKEN = new RegExp(
  [String.raw`\d{1,3}(?: \d{3}){1,3}(?:[.,]\d\d?)?(?!\d)`, ...PATTERNS].join('|'),
  'gu',
);

const FULL_WIDTH_OFFSET = 0xfee0;

/** Lower case and plain ASCII forms, character for character, so that spans hold in the original text. */
export const fold = (text: string): string =>
  text
    .replace(/[！-～]/g, (char) => String.fromCharCode(char.charCodeAt(0) - FULL_WIDTH_OFFSET))
    // Arabic-Indic, Persian and Devanagari digits.
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[०-९]/g, (digit) => String((digit.charCodeAt(0) % 16) - 6))
    .replace(/[٫٬،؟￥￡￦]/g, (mark) => '.,,?¥£₩'['٫٬،؟￥￡￦'.indexOf(mark)]!)
    .replace(/[A-Z]+|[À-ÞА-ЯČŁ]/g, (letters) => letters.toLowerCase())
    .replace(/[‘’`´]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[‐-―−]/g, '-')
    .replace(/[。…]/g, '.')
    .replace(/[^\S\n ]/g, ' ');

export function tokenize(text: string, spacesGroupDigits = false): Token[] {
  const folded = fold(text);
  let end = 0;
  // Only spaces lie between tokens, and `match` is several times faster than `matchAll`.
  return (folded.match(spacesGroupDigits ? SPACED_TOKEN : TOKEN) ?? []).map((token) => {
    const start = folded.indexOf(token, end);
    end = start + token.length;
    return { text: token, start, end };
  });
}
