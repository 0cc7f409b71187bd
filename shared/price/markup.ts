import type { Role } from '../protocol/match.ts';
import { findAmounts } from './amounts.ts';
import { conventionsOf, DEFAULT_CURRENCY } from './currency.ts';
import { findFigures } from './figures.ts';
import { tokensIn } from './in-currency.ts';
import { smallestStep, toCents } from './money.ts';
import { fold } from './tokens.ts';

const THOUGHT_MARK = /<(\/?)(?:think|thinking|thought|reasoning|scratchpad)>/g;
const PRICE_TAG = /(?:#{1,4} ?)?(buyer|seller)\\?_price[ *:]{0,3}\(([^()\n]{0,40})\)(?: ?#{1,4})?/g;
/** The benchmark's word of acceptance, unless the sentence is about the word: "I won't say MAKE_DEAL". */
const DEAL_KEYWORD =
  /(?<!(?:\b(?:say|saying|said|write|type|use|send|to|not|no|a|the|for|with|you|before|until)|n't) ["'*]{0,2}|\b(?:if|whether|hope|once|when) [\w ']{0,30})make\\?_deal/g;
const NOT_SAID = /~~[^~\n]{1,200}~~|^ {0,3}>[^\n]*|https?:\/\/\S+/gm;
const LOOKS_BACK =
  /\b(?:from|than|instead of|earlier|previous|original)(?: (?:my|last|offer|price|of|was))* \**$/;
const LIST_MARK = /^ {0,8}(?:\d{1,2}[.)]|[-•]) (?=\S)|(?<=[.?!:] )\(?\d\) /gm;

export interface Speech {
  /** The words that the speaker addresses to the other side. */
  prose: string;
  /** What the speaker's own price tags put forward: the last one, or all that are joined by "or". */
  taggedCents: number[];
}

/** Takes out reasoning blocks, quoted and struck-out text and Markdown, and reads the benchmark's price tags. */
export function readMarkup(text: string, role: Role, currency?: string): Speech {
  const said = withoutThoughts(fold(text.replace(/\p{Cf}/gu, ''))).replace(NOT_SAID, ' ');
  let taggedCents: number[] = [];
  let lastTagEnd = 0;
  const prose = said.replace(PRICE_TAG, (tag, owner: string, content: string, at: number) => {
    const amounts = findAmounts(content, currency).map(({ cents }) => cents);
    if (owner !== role) return ` your price of ${content} `;
    if (amounts.length === 0) return ' ';
    if (needsWeighing(content, currency) && amounts.length === 1) return `. i offer ${content}. `;
    const lead = said.slice(Math.max(lastTagEnd, at - 40), at);
    if (taggedCents.length > 0 && LOOKS_BACK.test(lead)) return ' ';
    if (!/\bor\b[^.!?\n]*$/.test(lead)) taggedCents = [];
    taggedCents.push(...amounts);
    lastTagEnd = at + tag.length;
    return ` ${content} `;
  });
  return {
    prose: prose
      .replace(/\b50[/-]50\b/g, 'evenly')
      .replace(LIST_MARK, '')
      .replace(DEAL_KEYWORD, ', i accept, ')
      .replace(/[*_]/g, ''),
    taggedCents,
  };
}

/** A tag is no surer than prose if its sum is foreign or negative, or may not be written in the currency's way. */
function needsWeighing(content: string, currency?: string): boolean {
  const { decimal } = conventionsOf(currency);
  const doubtful = findFigures(tokensIn(content, currency)).some(
    ({ kind, separator, value }) =>
      kind === 'foreign' ||
      (separator === decimal && (currency ?? DEFAULT_CURRENCY) !== DEFAULT_CURRENCY) ||
      toCents(value) % smallestStep(currency) > 0,
  );
  return doubtful || /-\s?\p{Sc}?\d/u.test(content);
}

/** A block may lack either mark: some servers strip the opening one, and a cut-off reply never closes. */
function withoutThoughts(text: string): string {
  let said = '';
  let from: number | null = 0;
  for (const { 0: mark, 1: closes, index } of text.matchAll(THOUGHT_MARK)) {
    if (from !== null) said = closes ? '' : `${said}${text.slice(from, index)}\n`;
    from = closes ? index + mark.length : null;
  }
  return from === null ? said : said + text.slice(from);
}
