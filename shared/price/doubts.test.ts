import fc from 'fast-check';
import { expect, test } from 'vitest';
import { surplus } from '../engine/thread.ts';
import { readMove } from './read-move.ts';

// The threads are built by hand, as if the grammar had misread every message, and the checks know nothing of it.

const OPEN = 750;
const SEATS = { buyer: ['b1', 's1'], seller: ['s1', 'b1'] };

const anyRole = fc.constantFrom('buyer', 'seller');
const anyOf = (phrases) => fc.constantFrom(...phrases.split('|'));
const anyWords = fc
  .array(anyOf('the|bike|my|van|really|not|was|blue|rides|for|to|cousin|wants|zorp|it|paid|new|tires'), {
    minLength: 1,
    maxLength: 5,
  })
  .map((words) => words.join(' '));
/** A sentence with a place for a sum: a known way to put one, or any words at all. */
const anyFrame = fc.oneof(
  anyOf(
    "I can do #|how about #?|#|# works|I paid #|# is too much|I can't do #|a shop has one at #|I was asking #",
  ),
  fc.tuple(anyWords, anyWords).map(([before, after]) => `${before} # ${after}`),
);
const anyOffer = anyOf('I can do #|How about #?|#|# is my last word|Would you go to #?');
const anyYes = anyOf("deal|ok|sounds good|yes|I'll take it|That works, thanks|sure");
/** Between the two sides, and not yet heard. */
const anyRival = fc.integer({ min: 610, max: 890 }).filter((dollars) => dollars !== OPEN);
const put = (frame, dollars) => frame.replace('#', `$${dollars}`);

/** Whether the last text closes, after an opening price of the speaker's, their offer, and talk in turns. */
function closes(role, offer, between, text) {
  const [seat, other] = SEATS[role];
  const priced = (from, dollars, words) => ({
    from,
    action: 'offer',
    priceCents: dollars * 100,
    text: words,
  });
  const messages = [
    priced(seat, role === 'buyer' ? 600 : 900, ''),
    priced(other, OPEN, offer),
    ...between.map((words, at) => ({
      from: at % 2 ? other : seat,
      action: 'talk',
      priceCents: null,
      text: words,
    })),
  ];
  const move = readMove(text, { rules: 'standard', seat, role, askingCents: 90_000, messages });
  return 'priceCents' in move && !move.conditional && surplus(role, move.priceCents, OPEN * 100) >= 0;
}

const holds = (property) => fc.assert(property, { seed: 1, numRuns: 600 });

test('a plain yes to a single figure closes', () =>
  holds(
    fc.property(anyRole, anyOffer, anyYes, (role, offer, yes) => {
      expect(closes(role, put(offer, OPEN), [], yes)).toBe(true);
    }),
  ));

test('a yes never closes over a later figure in the offer, whatever is said of it', () =>
  holds(
    fc.property(anyRole, anyOffer, anyFrame, anyRival, anyYes, (role, offer, frame, rival, yes) => {
      expect(closes(role, `${put(offer, OPEN)}. ${put(frame, rival)}`, [], yes)).toBe(false);
    }),
  ));

test('a yes never closes over a new figure since the offer, whoever named it', () =>
  holds(
    fc.property(anyRole, anyFrame, anyRival, fc.boolean(), anyYes, (role, frame, rival, isOwn, yes) => {
      const between = isOwn ? [put(frame, rival), 'Hmm'] : ['Hmm', put(frame, rival)];
      expect(closes(role, `$${OPEN}`, between, yes)).toBe(false);
    }),
  ));

test('a yes never closes with a new figure beside it that falls short of the offer', () =>
  holds(
    fc.property(anyRole, anyFrame, fc.integer({ min: 1, max: 140 }), anyYes, (role, frame, gap, yes) => {
      const rival = role === 'buyer' ? OPEN - gap : OPEN + gap;
      expect(closes(role, `$${OPEN}`, [], `${yes}. ${put(frame, rival)}`)).toBe(false);
    }),
  ));

test('a yes never closes with a "but" after it, whatever follows', () =>
  holds(
    fc.property(anyRole, fc.oneof(anyYes, anyOffer), anyWords, (role, yes, words) => {
      fc.pre(words.replaceAll('really', '').trim() !== '');
      expect(closes(role, `$${OPEN}`, [], `${put(yes, OPEN)}, but ${words}`)).toBe(false);
    }),
  ));

test('with no yes, a number in mid-sentence is never scaled up to close', () =>
  holds(
    fc.property(anyRole, anyFrame, anyWords, (role, frame, words) => {
      expect(closes(role, `$${OPEN}`, [], frame.replace('#', `7.5 on one ${words}`))).toBe(false);
    }),
  ));

test('a price picked from a choice still has the other for a rival', () =>
  holds(
    fc.property(anyRole, anyRival, anyYes, (role, rival, yes) => {
      expect(closes(role, `I can do $${rival} with the lock, or $${OPEN} without`, [], yes)).toBe(false);
    }),
  ));
