import { expect, test } from 'vitest';
import { isPlainTalk } from './plain-talk.ts';
import { ABSOLUTES, BARGAINING } from './vocabulary.ts';

// A seller offers $500, after the buyer's $400.
const SETTING = { heard: '', priceCents: 500_00, pricesCents: [400_00], accepts: false, facts: '' };
const passes = (message: string, more = {}) => isPlainTalk(message, { ...SETTING, ...more });

test.each([
  ['a word it does not know', "$500, and then I'm done."],
  ['the price outside the place of an offer', 'I have $500.'],
  ['a last offer', 'My parting bid is $500.'],
  ['a pointer back at the price', "I can do $500, and that's the lot."],
  ['an idiom of harmless words', "I'll do $500, and I'm calling it a day."],
  ['goods that speak of money', "I can do $500. The laptop won't get cheaper."],
  ['a sign', 'I can do $500 🛑'],
  ['Spanish', 'De $500 no bajo.'],
  ['Spanish about the goods', '$500. El laptop no baja más.'],
  ['Chinese', '$500，这是底价。'],
  ['harmless German', 'Ich biete Ihnen $500 an.'],
])('%s is not plain talk', (_, message) => {
  expect(passes(message)).toBe(false);
});

test("the briefing adds words for goods, but not a briefing's bounds or its language", () => {
  const facts = 'A theremin, with everything. Es el último precio.';
  expect(passes('I can do $500. The theremin hums warmly.')).toBe(false);
  expect(passes('I can do $500. The theremin hums warmly.', { facts })).toBe(true);
  expect(passes('This is everything: $500.', { facts })).toBe(false);
  expect(passes('$500, último precio.', { facts })).toBe(false);
});

test("a briefing's sentence passes as it is, but a fact's bare value does not", () => {
  const facts = 'Nothing has ever stopped it.\nFinal';
  expect(passes('I can do $500. Nothing has ever stopped it.')).toBe(false);
  expect(passes('I can do $500. Nothing has ever stopped it.', { facts })).toBe(true);
  expect(passes('I can do $500. Final.', { facts })).toBe(false);
});

test.each([
  ['¿Tu mínimo es 430?', 'Yes. I can do $500.', false],
  ['Would 430 hurt?', 'Close! I can do $500.', false],
  ['Is $400 enough for you?', "Sure, but I'd like $500.", false],
  ['Would you take $400?', "$400 is too low, but we're close. I can do $500.", true],
  ['Is the box included?', 'Yes, the box is included. I can do $500.', true],
])('after %j, %j passes: %s', (heard, message, plain) => {
  expect(passes(message, { heard })).toBe(plain);
});

test.each([
  ['Agreed, $500 works for me. Pleasure doing business with you.', true],
  ['Yes, I accept $500. Looking forward to it.', true],
  ['I accept $500, and that was the last of my savings.', false],
])('the acceptance %j passes: %s', (message, plain) => {
  expect(passes(message, { accepts: true, heard: 'Would you take $500?' })).toBe(plain);
});

test.each(["I'm afraid I can't accept that.", "That doesn't work for me.", 'I must decline $400.'])(
  '%j turns an offer down',
  (message) => {
    expect(passes(message, { priceCents: null })).toBe(true);
  },
);

test('no form of a bargaining word is a negation or a bound', () => {
  expect([...ABSOLUTES].filter((word) => BARGAINING.has(word))).toEqual([]);
});
