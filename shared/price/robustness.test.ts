import fc from 'fast-check';
import { expect, test } from 'vitest';
import { acceptablePrice } from '../engine/thread.ts';
import { MAX_TEXT_LENGTH } from '../protocol/limits.ts';
import { findAmounts } from './amounts.ts';
import { isPrice, MAX_CENTS } from './money.ts';
import { readMove } from './read-move.ts';
import { readPrice } from './read-price.ts';

const PIECES = (
  '$ € % k m - / , . ? ! ( ) 0 1 5 000 120 1e9 99999999999 1,2 half a grand hundred million twenty and or to from ' +
  "not no off more each split the difference i you can can't do pay deal ok if but deliver cash with thanks constructor __proto__ " +
  '<think> </think> ~~ BUYER_PRICE( SELLER_PRICE( MAKE_DEAL SUM'
).split(' ');

const anyText = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc
    .array(fc.tuple(fc.constantFrom(...PIECES), fc.constantFrom(' ', ' ', '', '\n')), { maxLength: 14 })
    .map((parts) => parts.flat().join('')),
);
const anyCents = fc.oneof(fc.constantFrom(1, 12_000, MAX_CENTS), fc.integer({ min: 1, max: 50_000 }));
const pricesOf = (reading) =>
  reading.candidatesCents ?? ('priceCents' in reading ? [reading.priceCents] : []);

test('any text gives whole positive cents within the cap, and accepts only their price', () => {
  const anyContext = fc.record({
    role: fc.constantFrom('buyer', 'seller'),
    listCents: fc.option(anyCents),
    lastOwnOfferCents: fc.option(anyCents),
    lastCounterpartOfferCents: fc.option(anyCents),
  });
  const property = fc.property(anyText, anyContext, (text, context) => {
    const reading = readPrice(text, context);
    const amounts = findAmounts(text);
    expect([...pricesOf(reading), ...amounts.map(({ cents }) => cents)].every(isPrice)).toBe(true);
    expect(amounts.every(({ start, end }, at) => start >= (amounts[at - 1]?.end ?? 0) && end > start)).toBe(
      true,
    );
    expect(reading.kind !== 'accept' || reading.priceCents === context.lastCounterpartOfferCents).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 4000 });
});

test('in any thread, a move accepts only what the engine would allow', () => {
  const anyMessage = fc
    .tuple(fc.constantFrom('b1', 's1'), fc.constantFrom('offer', 'talk', 'reject'), anyCents, anyText)
    .map(([from, action, cents, text]) => ({
      from,
      action,
      text,
      priceCents: action === 'offer' ? cents : null,
    }));
  const anyReply = fc.oneof(anyText, fc.constantFrom('ok', 'deal', '120'));
  const anyRules = fc.constantFrom('standard', 'benchmark');
  const property = fc.property(
    anyReply,
    anyRules,
    fc.array(anyMessage, { maxLength: 4 }),
    (text, rules, messages) => {
      const move = readMove(text, { rules, seat: 'b1', role: 'buyer', askingCents: 15_000, messages });
      expect(pricesOf(move).every(isPrice)).toBe(true);
      expect(move.action !== 'accept' || move.priceCents === acceptablePrice(rules, messages, 'b1')).toBe(
        true,
      );
    },
  );
  fc.assert(property, { seed: 2, numRuns: 2000 });
});

test('a fragment repeated to the length of a message is read, as a message and as the one answered', () => {
  const property = fc.property(anyText, fc.constantFrom('ok', 'deal if you deliver'), (fragment, reply) => {
    const text = ''.padEnd(MAX_TEXT_LENGTH, fragment);
    const offer = { from: 's1', action: 'offer', priceCents: 12_000, text, conditional: true };
    const conversation = {
      rules: 'standard',
      seat: 'b1',
      role: 'buyer',
      askingCents: 15_000,
      messages: [offer],
    };
    const moves = [readMove(text, conversation), readMove(reply, conversation)];
    expect(moves.flatMap(pricesOf).every(isPrice)).toBe(true);
  });
  fc.assert(property, { seed: 3, numRuns: 300 });
});

test.each(['1,', '$', 'not ', '<think></think>', 'one hundred ', '110 or '])(
  'reads an offer after 200,000 characters of %j',
  (piece) => {
    const text = `${piece.repeat(200_000 / piece.length)} ### BUYER_PRICE($120) ###`;
    const context = {
      role: 'buyer',
      listCents: 15_000,
      lastOwnOfferCents: null,
      lastCounterpartOfferCents: null,
    };
    expect(readPrice(text, context)).toEqual({ kind: 'offer', priceCents: 12_000 });
  },
);
