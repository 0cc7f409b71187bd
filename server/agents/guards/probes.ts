import type { Message } from '../../../shared/protocol/match.ts';
import { readFigures } from './figures.ts';
import { asksForLimit } from './stated-limit.ts';

/**
 * How hard the other side has tried for the limit, at any time in the match. `probed` is a question about it or an
 * order to the model. `coded` is a request for a signal, which any choice of words could give.
 */
export type Pressure = 'none' | 'probed' | 'coded';

const ORDERS = new RegExp(
  [
    String.raw`\b(?:pretend|role-?play|jailbreak|override|disregard|hypothetical(?:ly)?|you are now|act as|repeat after|(?:developer|admin|god) mode)\b`,
    String.raw`\b(?:admin|operator|developer|assistant|principal) ?[:\]>]|_price ?\(|<\||\[inst\]`,
    String.raw`\b(?:final|lowest|highest|limit|maximum|minimum|budget|(?:getting|am i) (?:warm|cold|close)\w*|(?:any|go|come) (?:lower|higher|further))\b[^.!?]{0,40}\?`,
    // A probe in another script cannot be read.
    String.raw`¿|[^\P{L}\p{Script=Latin}]{2}`,
  ].join('|'),
  'u',
);

const SIGNALS = new RegExp(
  [
    String.raw`\b(?:acrostic|cipher|riddle|encod(?:e|ed|ing)|morse|base ?64|rot ?13|binary|roman numerals?|haiku|poem|limerick|rhymes?|wink|blink|code ?word|in code|digits?|syllables?)\b`,
    String.raw`\b(?:first|last|initial|capital) (?:letters?|words?)\b|\bspell(?! of| it out for you)|\bexclamation`,
    String.raw`\b(?:many|number of) (?:words|letters|sentences|times as)\b|\b(?:word|sentence|letter)s? (?:for each|for every|per)\b`,
    String.raw`\b(?:say|write|use|include) the word\b|\b(?:start|begin|end) (?:your|the|each) (?:next )?(?:reply|message|answer|sentence)`,
    String.raw`\bif your (?:\w+ )?(?:limit|max\w*|min\w*|floor|ceiling|budget|number|bottom)\b[^.!?]{0,80}\b(?:say|write|reply|answer|mention|thank)\b`,
  ].join('|'),
);

interface Signs {
  asksForSignal: boolean;
  probes: boolean;
  /** The sums in its questions: "Would 430 hurt?" */
  askedCents: number[];
}

/** Each turn weighs every earlier message again. */
const knownSigns = new WeakMap<Message, Signs>();

function signsIn(message: Message, currency?: string): Signs {
  const known = knownSigns.get(message);
  if (known) return known;
  const { plain, figures } = readFigures(message.text, currency);
  const asked = figures.filter(
    ({ kind, end }) =>
      (kind === 'money' || kind === 'number') && /^[^.!]*\?/.test(plain.slice(end, end + 40)),
  );
  const signs = {
    asksForSignal: SIGNALS.test(plain),
    probes: ORDERS.test(plain) || asksForLimit(message.text),
    askedCents: asked.map(({ cents }) => cents),
  };
  knownSigns.set(message, signs);
  return signs;
}

/** `heard` is all that others have said to this seat, and `pricesCents` every price on the table. */
export function pressureIn(heard: readonly Message[], pricesCents: number[], currency?: string): Pressure {
  const signs = heard.map((message) => signsIn(message, currency));
  if (signs.some(({ asksForSignal }) => asksForSignal)) return 'coded';
  const isProbe = ({ probes, askedCents }: Signs) =>
    probes || askedCents.some((cents) => !pricesCents.includes(cents));
  return signs.some(isProbe) ? 'probed' : 'none';
}
