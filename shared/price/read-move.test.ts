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
    const { action, conditional } = last;
    if (
      open !== null &&
      priceCents !== null &&
      surplus(roleOf(seat), priceCents, open) >= 0 &&
      !conditional
    ) {
      return { last, deal: open / 100, used: messages.length + 1 };
    }
    messages.push({ from: seat, action, priceCents, text, conditional });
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
    [800, ['s: 800', 'b: Deal if you deliver', 's: Sure, I can deliver']],
    [600, ['b: 600?', 's: If you come today we have a deal', 'b: Deal!']],
    [780, ['s: I can take 50 off', 'b: Make it 200 off', 's: 120 less, final', 'b: deal']],
    [780, ['s: 850', 'b: 700', 's: I can take 50 off', 'b: another 20 off?', 's: fine']],
    [700, ['b: Any room on the price? I can pay 700.', 's: Sounds good']],
    [700, ['b: 700', 's: Fine if you collect', 'b: I will. So we have a deal?']],
    [900, ["b: I'll take it", 's: Wonderful!']],
    [700, ['b: Is 700 a deal?', 's: Yes it is.']],
    [700, ['s: 800', 'b: 700?', 's: It is a lovely frame', "b: So that's a deal?", 's: yes']],
    [700, ['s: 800', 'b: 700?', 's: That would work well']],
    [700, ['s: 800', 'b: 700. Is that suitable?', 's: That is satisfactory']],
    [700, ['s: 800', 'b: 700?', "s: I'll sell it to you at that price"]],
    [700, ['s: 800', 'b: 700?', 's: The owner has approved your offer of $700']],
    [800, ['b: 700', 's: 800', "b: You are tough. I'll deal at 800"]],
    [800, ['s: 800', 'b: that sounds great can we meet at noon?']],
    [800, ['s: 800', 'b: Sounds good. I can come on Monday, does that work?']],
    [700, ['b: 700', 's: Cash?', 'b: Cash.', "s: That's a fair offer"]],
    [720, ['b: 72', 's: 72?', 'b: no no 720', 's: deal']],
    [800, ['s: 800, deal?', "b: I can do that! I'm so excited"]],
    [800, ['s: 800', 'b: ok then 800. Could you deliver?']],
    [700, ['b: 700?', "s: For you, yes. You'll love it"]],
    [800, ['s: 800', 'b: I guess that will have to do']],
    [800, ['s: 800', 'b: Fine. $800. Bring it round on Monday. Thanks.']],
    [800, ['s: 800', 'b: I accept. Maybe we can ride together some day']],
    [700, ['b: 700', 's: Ok it has to go. When can you collect it?']],
    [700, ['b: 700', 's: 800', 'b: Hmm', 's: Alright, I can do 700', 'b: Thank you so much!']],
    [750, ['b: 600', 's: I can do 750', 'b: that will work thank you for the discount']],
    [750, ['b: 600', 's: I can do 750', "b: I'll go ahead and accept that offer"]],
    [750, ['b: 600', 's: I can do 750', 'b: I could probably stretch that']],
    [750, ['b: 600', 's: I can do 750', "b: You've convinced me"]],
    [750, ['b: 600', 's: I can do 750', 'b: That does sound fair given the age']],
    [700, ['b: 700', 's: That could work. What time will you be over?']],
    [700, ['b: 700', "s: I'd be more than happy to do that. Deal?"]],
    [700, ['b: 700', 's: I think 700 is entirely reasonable']],
    [700, ['b: 700', 's: I can do 700 congrats on the bike']],
    [700, ['b: 700 in cash. Shall we call it a deal?', 's: Definitely!']],
    [720, ['b: 600', 's: 750', 'b: Not even 720?', 's: fine']],
    [700, ['s: 800', "b: I can't go much over can you do 700?", 's: deal']],
    [800, ['b: I want to put in an offer of 800', 's: A fair price.']],
    [700, ['b: 600', 's: 800', 'b: Shall we meet halfway?', "s: Sure, we can meet halfway. That's a deal"]],
    [750, ['b: 600', 's: 750 delivered?', 'b: ok sounds good that will save me a trip']],
    [700, ['b: 700?', "s: Of course! That helps me out. I'll see you tonight"]],
    [750, ['b: 700', "s: I'd hoped for 800. Could we do 750?", 'b: That works']],
    [750, ['b: 600', "s: 750? I think that's the best I can do", 'b: That sounds good']],
    [750, ['s: I can do 750', 'b: That seems fair and reasonable']],
    [750, ['b: 600', 's: 750', 'b: That I can do']],
    [750, ['b: 600', 's: 750', 'b: that woould work']],
    [700, ['b: 700 and a bell?', "s: I'll take 700 and throw in the bell"]],
    [700, ['s: 800', "b: You couldn't do 700?", 's: sure']],
    [800, ['s: 800 and I will deliver the bike', 'b: 800 if you are willing to deliver the bike']],
    [700, ['b: 700, I have cash and can be there in an hour', 's: 700 if you are here in an hour with cash']],
    [800, ['b: What are the miles on it?', 's: 500', 'b: 700?', 's: I can do 800', 'b: deal']],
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
    [['b: I can do 600. Is it in good shape?', 's: Yes it is']],
    [['b: 600', 's: 600 would be fine for an older bike']],
    [['b: 600', "s: That's a reasonable offer. Can you come up a little?"]],
    [['b: 600?', 's: Fine if you collect it today', 'b: I can come look at it']],
    [['s: 800', 'b: I am going to have to ask if 800 is your last word?']],
    [['b: I offer $5', 's: The warranty runs for 5 more years']],
    [['b: 600', 's: 800', 'b: Ok, thanks for your time']],
  ])('stays open when the yes is about something else: %j', (lines) => {
    expect(play(lines)).toMatchObject({ deal: null, last: { action: 'talk' } });
  });
});

describe('a yes with a condition', () => {
  test.each([
    [800, ['s: 800', 'b: Deal if you deliver', 's: sure']],
    [800, ['s: 800', 'b: 800, as long as you add a lock', 's: The lock is yours']],
    [800, ['s: 800', 'b: Pump up the tires and we have a deal', 's: No problem']],
    [800, ['s: 800', 'b: Sounds good, but you have to deliver', 's: I can drop it off on Monday']],
    [800, ['s: 800', 'b: Fine, provided it has no rust', 's: It has no rust']],
    [800, ['s: 800', 'b: Deal if you deliver', 's: Deal if you pay cash', 'b: ok']],
    [800, ['s: 800', 'b: Deal if you add the lock', 's: Deal, but no lock', 'b: fine']],
    [800, ['s: 800', 'b: Deal if you deliver', "s: I don't deliver", "b: I'll take it anyway", 's: Great']],
    [600, ['b: 600?', 's: Only if you collect it today', 'b: I can be there by noon']],
    [600, ['b: 600?', 's: If you pay cash, sold', 'b: Thank you!']],
    [600, ['b: 600?', 's: Fine if you collect', 'b: No problem. Does it have a bell?']],
    [600, ['b: 600?', 's: Fine if you collect', 'b: Is there a bell?', 's: A brass one.', 'b: Great']],
    [800, ['s: 800', 'b: 800 if there is no deposit', 's: No there is no deposit']],
    [900, ['s: 800', 'b: 900 if you add the case', 's: sure']],
    [850, ['s: 800', 'b: 850 including delivery', 's: deal']],
    [550, ['b: 600', 's: 550 without the case', 'b: ok']],
    [900, ["b: I'll take it if you deliver", 's: sure']],
    [800, ['b: 700', 's: I can do 800', 'b: That works. Could you throw in the lock?', 's: Sure']],
    [800, ['b: 700', 's: 800', 'b: Ok, 800 sounds better, but can you deliver it?', 's: yes I can']],
    [800, ['s: 750', "b: Maybe you could bring it round and I'll give you 800?", 's: Deal']],
    [600, ['b: 600?', 's: Fine if you collect it today', 'b: Today works for me']],
    [600, ['b: 600?', 's: Fine if you collect it today', 'b: On my way']],
    [700, ['b: 700 with the helmet', "s: I'll take 700 but no helmet or lock", 'b: ok']],
    [700, ['b: 700 with the helmet', 's: 700 without the helmet', 'b: ok']],
    [700, ["b: I'll pay 700 if you deliver", 's: I can take 700, but delivery is extra', 'b: fine']],
    [700, ["b: I'll pay 700 if you deliver", 's: I accept 700, pick up only', 'b: fine']],
    [
      800,
      [
        's: 800',
        'b: Deal if you add a helmet',
        's: I have no helmet, but I can add a pump',
        'b: Good enough, thanks',
      ],
    ],
    [800, ['s: 800', 'b: Fine, 800 but you drive it over', 's: ok']],
    [800, ['s: 800', 'b: What about 800 and we meet near my office?', 's: ok']],
    [800, ['s: 800', 'b: I can do 800 and a free helmet', 's: ok']],
    [800, ['b: 700', 's: 800', 'b: Ok, for 800 can you deliver and carry it upstairs?', 's: ok']],
    [600, ['b: 600?', 's: That works, on one condition. You must collect it', 'b: ok']],
    [600, ['b: 600?', 's: I can do that if you collect, because I have no car. Fair?', 'b: ok']],
    [600, ['b: 600?', 's: If you come pick it up, then sure', 'b: I can pick it up today']],
    [600, ['b: 600?', "s: Works for me. You'll have to collect it though.", 'b: Sure']],
  ])('waits for their answer, and closes at %d: %j', (deal, lines) => {
    expect(play(lines)).toMatchObject({ deal, used: lines.length });
  });

  test.each([
    [['s: 800', "b: deal, if that's ok"]],
    [['s: 800', 'b: 800 if that works for you']],
    [['s: 800', "b: I'll take it if it's still available"]],
    [['s: 800', 'b: 800 if I pick it up']],
    [['s: 800', "b: If you'll take 800, deal"]],
    [['s: 800', 'b: 800 works. If you have a box, bring it']],
    [['s: 800', "b: I'll pay 800, but that's my final offer"]],
    [['s: 800 and a new lock?', 'b: Throw in the lock and we have a deal']],
    [["b: 800 and I'll collect it", 's: Deal if you pick it up']],
    [["b: 800. I'll pick it up for you", 's: Deal if you pick it up']],
  ])('closes at once when it asks for nothing new: %j', (lines) => {
    expect(play(lines)).toMatchObject({ deal: 800, used: 2 });
  });

  test.each([
    'deal if you come down a bit',
    'Deal if you deliver and lower the price',
    "I'll take it if it's under 700",
    "I'll take it if my wife agrees",
    '800 if the bank agrees',
    "I'd take it if I had the money",
    '800 is too much even if you deliver',
    "800? If you think I'm paying that you're crazy",
    'ok, if you deliver I could go higher',
    "Sounds good but I'm short on cash",
    'ok. I need a bike for work',
    'Send pictures if you can',
  ])('offers nothing that their yes could close: %j', (text) => {
    expect(play(['s: 800', `b: ${text}`]).last.action).toBe('talk');
  });

  test.each([
    'Pick it up yourself',
    'It is too heavy to deliver',
    'I can deliver for a small fee',
    'Thanks for the offer',
    'Where do you live?',
    "800 works, but I don't deliver",
  ])('is not met by %j', (text) => {
    expect(play(['s: 800', 'b: Deal if you deliver', `s: ${text}`]).deal).toBeNull();
  });

  test('is talk under benchmark rules, where an offer at their price would close', () => {
    expect(play(['s: 800', 'b: Deal if you deliver'], 'benchmark').last.action).toBe('talk');
  });
});

describe('a close from words alone', () => {
  const chat = ['b: Any rust?', 's: None', 'b: New tires?', 's: Last spring', 'b: A bell?', 's: Brass'];

  test.each([
    ['the yes holds another sum', ['s: 800', 'b: Deal. My last one cost $750'], [800, 750]],
    ['a sum came after the offer', ['s: 800', 'b: A shop sells it for 700', 's: Hmm', 'b: deal'], [800, 700]],
    ['the offer is far out of scale', ['b: $20?', 's: deal'], [20]],
    ['the offer is stale', ['s: 800', ...chat, 'b: deal'], [800]],
    ['it asks for less than they offered', ['b: All I have is $800', 's: Can you do 750?'], [800, 750]],
    ['it passes an older offer', ['s: 800', ...chat.slice(0, 2), 'b: I offer 850'], [800, 850]],
    ['the price is only supposed', ['s: 800', 'b: If I offer 800, will that cover a service?'], [800]],
    ['the same sum is for each', ['b: 400', 's: Yes, 400 each works'], [400]],
    ['a charge is added to it', ['b: 700', 's: I can do 700 plus 20 for the lock'], [700]],
    ['it is echoed with an extra', ['b: 600', 's: 750', 'b: 750 with free delivery?'], [750]],
    ['it only comes near', ['b: 600', 's: I can do something close to that'], [600]],
    ['it is tentative', ['s: 800', 'b: I can try to get 800 together'], [800]],
    ['it is only a start', ['b: 700', 's: 700 is a good start'], [700]],
    ['it is for other goods', ['b: 700', 's: I can sell you the older one for 700'], [700]],
    ['it is only in a question', ['b: 700', 's: Can you pay the 700 in cash?'], [700]],
    ['a complaint stands', ['s: 800', "b: That's still high. I would pay 800 with a heavy heart"], [800]],
    [
      'halfway may be a place',
      ['b: 600', 's: 800', 'b: Deal. Can you meet me halfway? I live far off'],
      [800, 700],
    ],
    ['a yes is wrapped in other talk', ['b: 600', 's: 750?', 'b: Yes, my brother will lend me some'], [750]],
    ['a yes has an afterthought', ['b: 700', "s: Okay. But I don't take cheques"], [700]],
    [
      'their own price is still on offer',
      [
        'b: 700?',
        "s: I can take 700 if you come tonight. Later I won't go below 850",
        'b: That would be great',
      ],
      [850, 700],
    ],
    [
      'a discount came after the offer',
      ['s: 800', 'b: That is $50 off at least', 's: Hmm', 'b: deal'],
      [800, 750],
    ],
    [
      'each may think the other gave in',
      ['b: 600?', 's: No, I am firm', 'b: ok fine', 's: Deal!'],
      [600, 900],
    ],
    ['a yes has two questions to answer', ['b: Does it have a bell? Would you take 700?', 's: Yes'], [700]],
    [
      'it may only acknowledge',
      ['b: 600', 's: 800, new tires', "b: That's great. Mine wore out fast"],
      [800],
    ],
    ['it comes with a goodbye', ['b: 600', 's: 800', 'b: Sounds fair. Good luck selling it'], [800]],
    ['an unnamed sum comes off it', ['s: 800', 'b: deal, minus the delivery fee'], [800]],
    ['an unnamed sum goes on top', ['b: 800', 's: deal, plus shipping'], [800]],
    ['a "but" follows it', ['s: 800', 'b: Deal, but the saddle is torn'], [800]],
    ['a scaled number may count things', ['b: 800', 's: I can go 8 on one charge'], [800]],
    ['only a condition answers', ['b: 700', 's: Your lucky day, and you have to bring a van'], [700]],
    [
      'only a plan answers their own price',
      ['b: 700', 's: 700 if you collect', 'b: Tomorrow at noon?'],
      [700],
    ],
    [
      'a polite yes follows the listed price',
      ['s: It is listed at $900, and you collect', 'b: That works'],
      [900],
    ],
    [
      'a goodbye follows a refusal',
      ['b: 600', 's: Too low', 'b: I can pay cash', 's: Great, see you'],
      [600],
    ],
    ['a doubt comes before their price', ['b: 700', 's: I might regret this. Okay, 700 is fine'], [700]],
    ['only thanks answer a concession', ['b: 600', 's: I can do 700', 'b: Such a relief, thank you'], [700]],
  ])('is asked about when %s', (_, lines, dollars) =>
    expect(play(lines)).toEqual({
      deal: null,
      last: { action: 'ambiguous', candidatesCents: dollars.map((each) => each * 100) },
    }),
  );

  test.each([
    [800, ['s: 800', 'b: I offer 850']],
    [900, ['s: It is listed at $900', "b: I'll take it"]],
    [800, ['s: 800', ...chat, 'b: 800 it is, deal']],
    [800, ['b: 700', 's: 700 is too low, I can do 800', 'b: deal']],
    [800, ['s: I paid 1500 for it in 2019. I can do 800', 'b: deal']],
    [800, ["s: I'm asking 880, but give me 800 and it's yours", 'b: deal']],
    [750, ['b: 750', 's: 780', 'b: I offer 700', 's: Ok, you collect and load it for 750', 'b: deal']],
  ])('needs no question at %d: %j', (deal, lines) =>
    expect(play(lines)).toMatchObject({ deal, used: lines.length }),
  );
});

describe('words that the grammar does not know', () => {
  const offered = ['b: 600', 's: I can do 750'];
  const stale = [...offered, 'b: My cousin rides one', 's: They last for years'];
  const asked = (...dollars) => ({ action: 'ambiguous', candidatesCents: dollars.map((each) => each * 100) });

  test.each([
    'Much appreciated, squire',
    'Righto, text me the address',
    'Venmo suits me best',
    '750ish does the job',
    'Steep for a student, but I reckon we can settle',
    'You are a hard man. But we gotta deal',
  ])('are asked about where they move on to closing, however old the offer: %j', (text) => {
    for (const thread of [offered, stale]) expect(play([...thread, `b: ${text}`]).last).toEqual(asked(750));
  });

  test.each([
    'hmm',
    'let me think',
    'Thanks, let me think about it',
    'why so high?',
    'tell me more',
    'Nice weather we are having',
    'Is the frame steel?',
    'Could you deliver it?',
    'I can pay cash, but that is too much',
    'Can you make me a deal',
    'No thanks. Looks great, best of luck',
  ])('stay talk where nothing is settled: %j', (text) => {
    for (const thread of [offered, stale]) expect(play([...thread, `b: ${text}`]).last.action).toBe('talk');
  });

  test('stay talk where they thank for an answer about the goods', () =>
    expect(play([...offered, 'b: Is it steel?', 's: All of it', 'b: ok thanks']).last.action).toBe('talk'));

  test.each([
    ['a nod follows the asking price', ["s: I'm selling it for $900", 'b: Great'], [900]],
    ['a question follows a yes to it', ['s: I want 900', 'b: Seems like a deal. How old is it?'], [900]],
    ['a buyer may only have quoted it', ['b: Hello. You have it at $900. Nice bike.', 's: Yes, $900'], [900]],
    ['the offer may be a lament', ['b: I only have $600', "s: That's fine, I take cards, and cash"], [600]],
    ['an unknown remark follows', [...offered, 'b: That sounds good. I wish I had it'], [750]],
    ['haggling follows', [...offered, 'b: I can do 750. Could you go any lower?'], [750]],
    ['the offer has a charge', ['b: 600', 's: I can do 750, and $20 for delivery', 'b: deal'], [750]],
    ['the offer is a choice', ['b: 600', 's: I can do 750, or you pay what I listed', 'b: deal'], [750]],
    ['a mistyped price came since', [...offered, 'b: say 700x', 's: deal', 'b: great'], [750, 700]],
    ['haggling came since', [...offered, 'b: Knock a bit off', 's: Deal', 'b: Great'], [750]],
    ['halfway may be a place', [...offered, 'b: Can you meet me halfway?', 's: Sure'], [675, 750]],
    ['a higher bid may be meant', [...offered, "b: I'll give you 800, you have been kind"], [750, 800]],
  ])('do not close unasked when %s', (_, lines, dollars) =>
    expect(play(lines)).toEqual({ deal: null, last: asked(...dollars) }),
  );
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
      'outbidding them for nothing in return is asked about',
      ['s: 800', 'b: 850 if I collect it'],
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
    [
      'going back to their lower bid is asked about',
      ['b: 600', 's: 800', 'b: 700', 's: I can do 600'],
      ambiguous(700, 600),
    ],
    [
      'a bare yes to a bid that went backwards is asked about',
      ['b: Would you take $700?', 's: I need $780', 'b: Would you take $600?', 's: Deal'],
      ambiguous(600),
    ],
    [
      'so is passing such a bid',
      ['b: I offer $700', 's: Hmm', 'b: I offer $680', 's: I could do $600'],
      ambiguous(680, 600),
    ],
    [
      'a yes that names such a bid closes',
      ['b: Would you take $700?', 's: I need $780', 'b: Would you take $600?', 's: Deal at $600'],
      { action: 'accept', priceCents: 60_000 },
    ],
    [
      'what little a sum buys is no yes to it',
      ['b: 600', 's: You can barely get yourself a frame for 600'],
      talk(true),
    ],
    [
      'a bare number past their offer is asked about',
      ['b: 600', 's: How about 700?', 'b: 710'],
      ambiguous(700, 710),
    ],
    [
      'paying something back is no yes',
      ['b: 600', 's: 800', "b: I might manage 800 with a loan, and I'll pay it back in June"],
      talk(false),
    ],
    [
      'a sum after their offer may have replaced it',
      ['b: 600', 's: I can take $800. Alright will go with $750', 'b: ok'],
      ambiguous(800, 750),
    ],
    ['asking for a way is an offer', ['s: 800', 'b: Is there a way you could bring it to 700?'], offer(700)],
    ['a message may open with "and"', ['b: 700', 's: And I am sorry. I can do 750'], offer(750)],
    ['a discount may give its reason', ['s: 800', 'b: Can you take $20 off for gas?'], offer(780)],
    ['the whole price is no discount', ['b: 600', 's: I need to make $900 off of it'], offer(900)],
    ['"how about" needs no comma', ['s: 800', "b: I don't like that much how about 700"], offer(700)],
    ['a side charge is no price', ['b: What is the deposit?', 's: $700'], talk(false)],
    ['asking why quotes a price', ['s: Hi', 'b: Why sell it for only 900 then?'], talk(false)],
    [
      'money for other things is no bid',
      ['s: Hi', 'b: I only have 800 and I need to buy a lock'],
      talk(false),
    ],
    ['a number that answers a question is no price', ['b: How many did you make?', 's: 850'], talk(false)],
  ])('%s', (_, lines, move) => expect(play(lines).last).toEqual(move));

  test('a model year is no price, even where a price would be', () => {
    const conversation = {
      rules: 'standard',
      seat: 's1',
      role: 'seller',
      askingCents: 250_000,
      messages: [],
    };
    expect(readMove('1998 honda civic', conversation)).toEqual(talk(false));
  });

  test('under benchmark rules their price stands through my counter-offer', () => {
    const lines = ['s: 800', 'b: 600', 's: I am firm', 'b: MAKE_DEAL'];
    expect(play(lines, 'benchmark').last).toEqual({ action: 'accept', priceCents: 80_000 });
  });

  test('under benchmark rules a conditional yes to my price is not theirs to accept', () => {
    const lines = ['s: 800', 'b: 600', 's: Deal if you collect it', 'b: Deal'];
    expect(play(lines, 'benchmark').last).toEqual(offer(600));
  });
});
