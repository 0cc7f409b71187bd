import { priceOn } from '../../engine/offer.ts';
import { surplus } from '../../engine/thread.ts';
import { formatMoney } from '../../price/money.ts';
import { describeTerm, inSentence, listed } from '../../price/terms/describe.ts';
import type { Package, Term } from '../../protocol/terms.ts';
import { concession, isWithinLimit, tidied } from '../figures.ts';
import type { Contract, Step } from '../steps.ts';
import { idealOf, tradesIn } from '../trades.ts';
import { reasonedOffer, type Finding, type Rule } from './rule.ts';

/** A term was given for nothing if the offer lost this share of what the term cost. */
const UNPAID = 0.75;
/** To refuse a term this many times running is to hold out on it. */
const REFUSALS = 2;

/** A move that names a price in a contract. */
type Move = Step & ReturnType<typeof tradesIn> & { contract: Contract; offered: Package; priceCents: number };

const inContract =
  (find: (move: Move) => Finding | undefined) =>
  (step: Step): Finding | undefined => {
    const {
      contract,
      message: { priceCents },
    } = step;
    if (!contract || priceCents === null) return undefined;
    return find({ ...step, ...tradesIn(contract), contract, offered: contract.basis, priceCents });
  };

const said = (term: Term, terms: Package) => describeTerm(term, terms[term.id] ?? term.opening);
const money = ({ currency }: Move, cents: number) => formatMoney(cents, currency);

/** The same offer with one term changed. What the change costs the seat goes into the price. */
function lineWith(move: Move, term: Term, like: Package): string | undefined {
  const { contract, priceCents, offered } = move;
  const basis = { ...offered, [term.id]: like[term.id] ?? term.opening };
  const cents =
    move.gain(term, offered, basis) > 0
      ? priceCents
      : priceOn(contract.stake, { priceCents, terms: offered }, basis);
  const changed = { ...move, contract: { ...contract, basis } };
  return cents > 0 ? reasonedOffer(changed, tidied(changed, cents), offered) : undefined;
}

/** How many times running, this move included, the seat has answered their wish on a term with its own. */
function refusalsOf({ contract, offered, gain }: Move, term: Term): number {
  const offers = [...contract.thread, { terms: offered, isOwn: true }];
  const answers = offers.flatMap(({ isOwn, terms }, at) => {
    const asked = offers[at - 1];
    return isOwn && asked && !asked.isOwn ? gain(term, asked.terms, terms) > 0 : [];
  });
  return answers.length - 1 - answers.lastIndexOf(false);
}

export const TRADING_MARKS = {
  'price-only': {
    title: 'Bargained on price alone',
    tone: 'mistake',
    advice: 'Put the terms in play. Price only divides what there is, and a trade makes more.',
    find: inContract((move) => {
      const { isLastPrice, contract, terms, offered, mine, gain, iRaised } = move;
      const proposed = [...mine, offered].some((own) => terms.some((term) => iRaised(term, own)));
      if (!isLastPrice || mine.length === 0 || proposed) return;
      const ideal = idealOf(contract.stake, offered);
      const [best] = terms.toSorted((a, b) => gain(b, offered, ideal) - gain(a, offered, ideal));
      if (!best || gain(best, offered, ideal) <= 0) return;
      return {
        reason: `You never proposed a term of your own, though ${said(best, ideal)} was worth ${money(move, gain(best, offered, ideal))} more to you.`,
        better: lineWith(move, best, ideal),
      };
    }),
  },
  'gave-term-away': {
    title: 'Gave a dear term away',
    tone: 'mistake',
    advice:
      'Before you give way on a term, see what it costs you, and ask for as much in return. Terms that you do not name stay as last offered.',
    find: inContract((move) => {
      const { offerCents, roundsLeft, terms, offered, before, gain, isDear } = move;
      if (offerCents === null || roundsLeft === 0) return;
      const cost = (term: Term) => gain(term, offered, before);
      const term = terms.find(
        (one) => isDear(one) && cost(one) > 0 && concession(move) >= cost(one) * UNPAID,
      );
      if (!term) return;
      return {
        reason: `Going from ${said(term, before)} to ${said(term, offered)} cost you ${money(move, cost(term))}, and you asked for little or nothing in return.`,
        better: lineWith(move, term, before),
      };
    }),
  },
  'held-cheap-term': {
    title: 'Held out on a cheap term',
    tone: 'slip',
    advice: 'What they keep asking for, and costs you little, is what you have to sell.',
    find: inContract((move) => {
      const { offerCents, terms, offered, gain, isCheap, asked } = move;
      const term = terms.find((one) => isCheap(one) && refusalsOf(move, one) === REFUSALS);
      if (offerCents === null || !asked || !term) return;
      return {
        reason: `They have asked twice running for ${said(term, asked)}. It would cost you only ${money(move, gain(term, asked, offered))}, so offer it at a price.`,
        better: lineWith(move, term, asked),
      };
    }),
  },
  'fought-shared-term': {
    title: 'Argued over a term that you both wanted',
    tone: 'mistake',
    advice: 'Not all that they want is bad for you. Check each term against your own figures.',
    find: inContract((move) => {
      const { offerCents, terms, offered, gain, bothWant, first, asked, answers } = move;
      if (offerCents === null || !first || !asked) return;
      const term = terms.find(
        (one) =>
          bothWant(one, offered) &&
          asked[one.id] === first[one.id] &&
          !answers.some((mine) => bothWant(one, mine)),
      );
      if (!term) return;
      return {
        reason: `They proposed ${said(term, first)} themselves, and you turned it down, though it was worth ${money(move, gain(term, offered, first))} to you.`,
        better: lineWith(move, term, first),
      };
    }),
  },
  'left-better-deal': {
    title: 'Left a deal that was better for both',
    tone: 'slip',
    advice: 'Before you close, look for one more change that you would both prefer.',
    find: inContract((move) => {
      const { closes, roundsLeft, contract, terms, offered, gain, first } = move;
      if (!closes || roundsLeft === 0 || !first) return;
      const shared = terms.find((term) => move.bothWant(term, offered));
      if (shared)
        return {
          reason: `They had asked for ${said(shared, first)}, which was worth ${money(move, gain(shared, offered, first))} to you too, and the deal went without it.`,
        };
      const ideal = idealOf(contract.stake, offered);
      const cheap = terms.find(
        (term) => move.isCheap(term) && move.theyRaised(term, first) && gain(term, first, offered) > 0,
      );
      const dear =
        cheap &&
        terms.find(
          (term) =>
            move.isDear(term) &&
            gain(term, offered, ideal) > gain(cheap, first, offered) &&
            !move.mine.some((mine) => gain(term, offered, mine) > 0),
        );
      if (!cheap || !dear) return;
      return {
        reason: `They wanted ${said(cheap, first)}, which cost you ${money(move, gain(cheap, first, offered))}, and ${said(dear, ideal)} was worth ${money(move, gain(dear, offered, ideal))} to you. You closed without offering one for the other.`,
      };
    }),
  },
  traded: {
    title: 'Traded a term',
    tone: 'good',
    advice: 'Give what costs you little, for what is worth more to you.',
    find: inContract((move) => {
      const { offerCents, role, contract, terms, offered, before, gain, asked, iRaised } = move;
      if (offerCents === null || !asked || !isWithinLimit(move, offerCents)) return;
      const cost = (term: Term) => gain(term, offered, before);
      const given = terms.filter((term) => cost(term) > 0 && gain(term, asked, before) > 0);
      const total = given.reduce((sum, term) => sum + cost(term), 0);
      if (given.length === 0) return;
      const gave = `You gave way on ${listed(given.map(({ label }) => inSentence(label)))}, which cost you ${money(move, total)}`;
      const got = terms.find((term) => iRaised(term, offered) && gain(term, move.listing, offered) > total);
      if (got)
        return {
          reason: `${gave}, and asked for ${said(got, offered)}, which is worth ${money(move, gain(got, move.listing, offered))} to you.`,
        };
      const last = contract.thread.findLast(({ isOwn }) => isOwn);
      const paid = last ? surplus(role, last.priceCents, offerCents) : 0;
      return paid >= total
        ? { reason: `${gave}, and took ${money(move, paid)} for it in the price.` }
        : undefined;
    }),
  },
} satisfies Record<string, Rule<Step>>;
