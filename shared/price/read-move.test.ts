import { describe, expect, test } from 'vitest';
import { acceptablePrice, roleOf, surplus } from '../engine/thread.ts';
import { readMove } from './read-move.ts';

/** Types "b: ..." and "s: ..." lines in turn, with an asking price of $900, until a deal closes. */
function play(lines, rules = 'standard') {
  const messages = [];
  let last;
  for (const line of lines) {
    const [seat, text] = [`${line[0]}1`, line.slice(3)];
    if (text === '[reject]') {
      messages.push({ from: seat, action: 'reject', priceCents: null, text: '' });
      continue;
    }
    last = readMove(text, { rules, seat, role: roleOf(seat), askingCents: 90_000, messages });
    const open = acceptablePrice(rules, messages, seat);
    const priceCents = last.priceCents ?? null;
    if (open !== null && priceCents !== null && surplus(roleOf(seat), priceCents, open) >= 0) {
      return { last, deal: open / 100, used: messages.length + 1 };
    }
    messages.push({ from: seat, action: last.action, priceCents, text });
  }
  return { last, deal: null };
}

describe('a whole conversation', () => {
  test.each([
    [
      750,
      ['s: Asking 900.', 'b: ok, any rust?', 's: None', 'b: Great. 600?', 's: 600 is silly, 750', 'b: okay'],
    ],
    [700, ['b: 600', 's: 800', 'b: split the difference?', 's: you drive a hard bargain. Sold.']],
    [800, ['s: 800, does that work for you?', 'b: yep']],
    [800, ['s: 800. When could you collect it?', "b: Sounds good, I'll be there at 5"]],
    [800, ['s: 800', 'b: How old is it?', 's: Two years. So do we have a deal?', 'b: yes']],
    [800, ['s: 800', 'b: How old is it?', 's: Two years.', "b: ok I'll take it"]],
    [800, ['s: 800', 'b: Deal if you deliver', 's: Sure, I can deliver', 'b: Great']],
    [600, ['b: 600?', 's: If you come today we have a deal', 'b: Deal!', 's: Great, thanks']],
    [780, ['s: I can take 50 off', 'b: Make it 200 off', 's: 120 less, final', 'b: deal']],
    [780, ['s: 850', 'b: 700', 's: I can take 50 off', 'b: another 20 off?', 's: fine']],
    [700, ['b: Any room on the price? I can pay 700.', 's: Sounds good']],
    [700, ['b: 700', 's: Fine if you collect', 'b: I will. So we have a deal?', 's: yes we do']],
    [900, ["b: I'll take it", 's: Wonderful!']],
  ])('closes at %d on its last line: %j', (deal, lines) => {
    expect(play(lines)).toMatchObject({ deal, used: lines.length });
  });

  test.each([
    [['s: I can do 800. Do you need it delivered?', 'b: yes']],
    [['b: I can do 600, is it in good condition?', 's: Yes']],
    [['s: 800', 'b: When could I get it?', 's: I can deliver on Tuesday, is that ok?', 'b: sounds good']],
    [['s: 800', 'b: Any scratches?', 's: Yes, but only on the back', 'b: ok']],
    [['s: 800', 'b: ok but does it work?', 's: Yes it does', 'b: great']],
    [['b: 600', 's: Where are you?', 'b: In town. Does the price include delivery?', 's: yes']],
    [['s: 800', 'b: Deal if you deliver', "s: I don't deliver", 'b: ok']],
    [['s: 800', 'b: How old is it?', "s: Two years. It's a solid bike", 'b: I agree']],
    [['s: 800, it has new tires', "b: Oh that's good. I was worried about the tires."]],
    [['b: 600', 's: Too low', 'b: I can pay cash', 's: Great, see you']],
    [['b: 600', 's: Is 600 the most you can do?', 'b: yes', 's: ok']],
  ])('stays open when the yes is about something else: %j', (lines) => {
    expect(play(lines)).toMatchObject({ deal: null, last: { action: 'talk' } });
  });
});

describe('the last move', () => {
  const offer = (dollars) => ({ action: 'offer', priceCents: dollars * 100 });
  const ambiguous = (...dollars) => ({
    action: 'ambiguous',
    candidatesCents: dollars.map((each) => each * 100),
  });
  const talk = (declines) => ({ action: 'talk', declines });

  test.each([
    ['a refusal is talk that declines', ['s: 800', 'b: 800 is too much'], talk(true)],
    ['a question declines nothing', ['s: 800', 'b: Is it heavy?'], talk(false)],
    [
      'naming the open price accepts it',
      ['s: 800', 'b: 800 works'],
      { action: 'accept', priceCents: 80_000 },
    ],
    ['agreeing to my own offer restates it', ['s: 800', 'b: 600', 's: Is that cash?', 'b: deal'], offer(600)],
    ['naming their earlier price offers it', ['s: 800', 'b: 600', 's: No', 'b: fine, 800'], offer(800)],
    [
      'agreeing after their refusal may mean either',
      ['s: 800', 'b: 600', 's: No way', 'b: ok, deal'],
      ambiguous(800, 600),
    ],
    [
      'agreeing after a reject offers their price',
      ['s: 800', 'b: 600', 's: [reject]', 'b: ok, deal'],
      offer(800),
    ],
    [
      'outbidding them on a condition is asked about',
      ['s: 800', 'b: 850 if you add a lock'],
      ambiguous(800, 850),
    ],
    ['so is outbidding them by far', ['s: 800', 'b: I offer 1600'], ambiguous(800, 1600)],
    [
      'agreement alone does not bid the asking price',
      ['s: Hello', 'b: Agreed, it is a nice one'],
      { action: 'talk', declines: false },
    ],
    ['a buyer takes the asking price', ['s: Hello', "b: I'll take it"], offer(900)],
    ['a polite word takes nothing', ['s: Hello', 'b: Great'], talk(false)],
    ['a seller has nothing to agree to', ['b: Hello', 's: Deal'], talk(false)],
    [
      'a price only hinted at is asked about',
      ['b: 600', 's: Why?', "b: Well, it's worth 650", 's: deal'],
      ambiguous(600, 650),
    ],
    ['a number that answers a question is no price', ['b: How many did you make?', 's: 850'], talk(false)],
  ])('%s', (_, lines, move) => expect(play(lines).last).toEqual(move));

  test('under benchmark rules their price stands through my counter-offer', () => {
    const lines = ['s: 800', 'b: 600', 's: I am firm', 'b: MAKE_DEAL'];
    expect(play(lines, 'benchmark').last).toEqual({ action: 'accept', priceCents: 80_000 });
  });

  test('under benchmark rules a conditional yes to my price is not theirs to accept', () => {
    const lines = ['s: 800', 'b: 600', 's: Deal if you collect it', 'b: Deal'];
    expect(play(lines, 'benchmark').last).toEqual(offer(600));
  });
});
