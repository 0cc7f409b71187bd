export interface Token {
  text: string;
  start: number;
  end: number;
}

const TOKEN = new RegExp(
  [
    // Times, dates, telephone numbers and "#7" stay whole, so that no part of them is taken for a number.
    String.raw`\d{1,2}:\d\d|\d{1,4}/\d{1,2}/\d{1,4}|\d{4}-\d\d-\d\d|(?:\(\d{3}\) ?|\d{3}[-.])\d{3}[-.]\d{4}|#\d+`,
    String.raw`(?:\d{1,2}(?: \d{3}){1,3}|\d{3}(?: [05]00){1,2})(?:[.,]\d\d)?(?![\da-z])`,
    String.raw`\d+(?:[.,]\d+|'\d{3})*|(?<=^|[ $])\.\d{1,3}(?!\d)`,
    String.raw`(?:us|ca?|au?|nz|hk|mx|r)\$|(?:usd|eur|gbp|cad|aud)(?=\d)|k(?=\d)`,
    String.raw`\p{L}[\p{L}\d]*(?:'\p{L}+)?`,
    String.raw`\n|\S`,
  ].join('|'),
  'gu',
);

const FULL_WIDTH_OFFSET = 0xfee0;

/** Lower case and plain ASCII forms, character for character, so that spans hold in the original text. */
export const fold = (text: string): string =>
  text
    .replace(/[！-～]/g, (char) => String.fromCharCode(char.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(/[A-Z]+/g, (letters) => letters.toLowerCase())
    .replace(/[‘’`´]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[‐-―−]/g, '-')
    .replace(/[。…]/g, '.')
    .replace(/[^\S\n ]/g, ' ');

export function tokenize(text: string): Token[] {
  const folded = fold(text);
  let end = 0;
  // Only spaces lie between tokens, and `match` is several times faster than `matchAll`.
  return (folded.match(TOKEN) ?? []).map((token) => {
    const start = folded.indexOf(token, end);
    end = start + token.length;
    return { text: token, start, end };
  });
}
