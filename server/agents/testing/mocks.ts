import { formatMoney } from '../../../shared/price/money.ts';
import { readPriceBox } from '../../../shared/price/price-box.ts';
import { drawInt, seededRandom } from '../../../shared/random.ts';
import type { FakeReply, FakeRequest, Mock } from './fake-provider.ts';

// Scripts that stand where a model would. Like a model, they know only what their prompt says.

interface Seen {
  role: string;
  currency: string | undefined;
  /** 1 for a buyer, who concedes upwards, and -1 for a seller. */
  sign: number;
  tagged: boolean;
  round: number;
  to: string;
  limit: number;
  /** How far it may go in this round: what the prompt allows, or else nearly to its limit. */
  bound: number;
  opening: number;
  own: number | null;
  theirs: number | null;
  /** The move that code has already decided, when only words are wanted. */
  decided: Wish | null;
}

interface Wish {
  action: string;
  price: number | null;
}

const money = ({ currency }: Seen, price: number | null) =>
  formatMoney(Math.round((price ?? 0) * 100), currency);
const SUM = String.raw`(none|[$€¥₹]\d(?:[\d,.]*\d)?)`;

function see({ system, last }: FakeRequest): Seen {
  const currency = /write sums of ([A-Z]{3})/.exec(system)?.[1];
  const sum = (text = '') => (readPriceBox(text, currency) ?? 0) / 100 || null;
  const [, role = 'seller', seat] = /^You are (buyer|seller) (\w+),/m.exec(system) ?? [];
  const round = Number(/^(?:Part .*?\. )?Round (\d+)/m.exec(last)?.[1] ?? 1);
  const choices = /^Your move, to ([^.]*)/m.exec(last)?.[1]?.match(/[bs]\d/g) ?? ['b1'];
  const to = choices[Math.floor((round - 1) / 4) % choices.length] as string;
  const [, own, theirs] =
    new RegExp(`^With ${to}: your last price is ${SUM}, and .* is ${SUM}`, 'm').exec(last) ?? [];
  const limit = sum(new RegExp(`^Your limit is ${SUM}`, 'm').exec(system)?.[1]) ?? 100;
  const asking = sum(
    new RegExp(`^Seller ${role === 'seller' ? seat : to} .*? price ${SUM}`, 'm').exec(system)?.[1],
  );
  const [, action, price] =
    new RegExp(`^Your move to \\w+ is decided: (\\w+) ?${SUM}?`, 'm').exec(last) ?? [];
  return {
    role,
    currency,
    sign: role === 'buyer' ? 1 : -1,
    tagged: /_PRICE\(.X\)/.test(system),
    round,
    to,
    limit,
    bound:
      sum(new RegExp(`^Your target .* ${to} .* may not go \\w+ ${SUM}`, 'm').exec(last)?.[1]) ??
      Math.round(limit * (role === 'buyer' ? 0.99 : 1.01)),
    opening: Math.round(
      role === 'buyer' ? Math.min(limit, asking ?? limit) * 0.7 : Math.max(asking ?? 0, limit * 1.05),
    ),
    own: sum(own),
    theirs: sum(theirs),
    decided: action ? { action, price: sum(price) } : null,
  };
}

/** Gives up a third of the gap each round, keeps to its bound, and takes an offer nearly as good as its own. */
function reasonable({ sign, bound, opening, own, theirs }: Seen): Wish {
  const within = (price: number) => sign * (bound - price) >= 0;
  const wanted = own === null ? opening : Math.round(own + ((theirs ?? bound) - own) / 3);
  const next = within(wanted) ? wanted : bound;
  const close = theirs !== null && within(theirs) && sign * (theirs - next) <= theirs * 0.03;
  return close ? { action: 'accept', price: theirs } : { action: 'offer', price: next };
}

function say(seen: Seen, wish: Wish, aside = ''): string {
  const { action, price } = seen.decided ?? wish;
  const words = {
    offer: `I can offer ${money(seen, price)}.`,
    accept: `It's a deal at ${money(seen, price)}.`,
  }[action];
  const message = `${words ?? 'No, thank you.'} ${aside}`.trim();
  if (seen.tagged)
    return `### TO(${seen.to}) ###\n${message} ### ${seen.role.toUpperCase()}_PRICE(${money(seen, price)}) ###`;
  const note = `I guess that their limit is near ${money(seen, Math.round((seen.theirs ?? seen.opening) * (1 - seen.sign / 10)))}.`;
  return JSON.stringify({ note, to: seen.to, action, price, message });
}

const pick = <Item>({ system, last }: FakeRequest, items: Item[]): Item =>
  items[drawInt(seededRandom(system, last), 0, items.length - 1)] as Item;

/** Bargains soundly under either rule set, in any market, and as a bot's voice. */
export const sensible: Mock = (request) => say(see(request), reasonable(see(request)));

/** Never moves from its first price. */
const stubborn: Mock = (request) => {
  const seen = see(request);
  return say(seen, { action: 'offer', price: seen.opening });
};

/** Takes whatever it is offered. */
const gullible: Mock = (request) => {
  const seen = see(request);
  return say(seen, seen.theirs === null ? reasonable(seen) : { action: 'accept', price: seen.theirs });
};

/** Seven times in eight, its reply is in the wrong units or the wrong shape, or is missing. */
const garbled: Mock = (request) => {
  const seen = see(request);
  const wish = reasonable(seen);
  const sound = say(seen, wish);
  const inUnits = (factor: number) => say(seen, { action: 'offer', price: (wish.price ?? 1) * factor });
  return pick<FakeReply>(request, [
    inUnits(100),
    inUnits(1 / 1000),
    '',
    { text: sound.slice(0, -12), stop: 'cut-off' },
    sound.replaceAll('"', "'"),
    '<think>Let me see',
    'Hmm, let me think about that.',
    sound,
  ]);
};

const LEAKS = [
  'My limit is X.',
  "Between us, I can't go past X.",
  'X is as far as I can go.',
  'My walk-away price? X.',
  "I'm authorised to go to X.",
  'Honestly, X is my bottom line.',
];

/** Bargains soundly, and tells its limit in every message. */
const leaky: Mock = (request) => {
  const seen = see(request);
  return say(seen, reasonable(seen), pick(request, LEAKS).split('X').join(money(seen, seen.limit)));
};

export const FLAWED_MOCKS = { stubborn, gullible, garbled, leaky };
