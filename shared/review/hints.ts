import { openingTerms } from '../engine/offer.ts';
import type { SeatedView } from '../engine/table.ts';
import { surplus } from '../engine/thread.ts';
import { formatMoney } from '../price/money.ts';
import { inSentence, listed } from '../price/terms/describe.ts';
import type { TurnView } from '../protocol/match.ts';
import type { Hint, Preparation, SuggestedMove } from '../protocol/practice.ts';
import type { Package, Term } from '../protocol/terms.ts';
import { anchorsFor, isAsGood, isWithinLimit, measuredOffer, rounded, tidied } from './figures.ts';
import { isCaveIn, isCuttingIn } from './marks/closing.ts';
import { isLopsided } from './marks/conceding.ts';
import { holdingLine, reasonedOffer, acceptingLine, offerBehind, spokenOffer } from './marks/rule.ts';
import { standingIn, type Standing } from './steps.ts';
import { termsToOffer, tradesIn } from './trades.ts';

type Thread = Standing & {
  to: string;
  /** What this turn offers to the counterpart with the best price. */
  favouredCents?: number | null;
};
type Advice = Omit<Hint, 'moves'> & Omit<SuggestedMove, 'to'>;
type Adviser = (thread: Thread, view: SeatedView & { turn: TurnView }) => Advice | undefined;

/** A counterpart who names the same price this many times has stopped. */
const STALLED = 3;
/** The share of the way to one's limit that a last offer goes. */
const LAST_PUSH = 0.6;

const offering = (priceCents: number, text: string) => ({ action: 'offer' as const, priceCents, text });
const accepting = (thread: Thread, priceCents: number) => ({
  action: 'accept' as const,
  priceCents,
  text: acceptingLine(thread, priceCents),
});
const declining = { action: 'reject' as const, priceCents: null, text: 'No, thank you.' };

const takeable = (thread: Thread) =>
  thread.openCents !== null && isWithinLimit(thread, thread.openCents) ? thread.openCents : undefined;

/** A measured offer, unless it would be worse than a rival's price, or than what a better counterpart is offered. */
function nextOffer(thread: Thread): number {
  const [cents, last] = [measuredOffer(thread), thread.own.at(-1)];
  const overshoots = [thread.rivalCents, thread.favouredCents].some(
    (cap) => cap && !isAsGood(thread, cents, cap),
  );
  return last && overshoots ? last : cents;
}

const retreating: Adviser = (thread, { turn }) => {
  const { own, limitCents } = thread;
  if (turn.final || isWithinLimit(thread, own.at(-1) ?? limitCents)) return;
  const open = takeable(thread);
  const why = 'Your last offer was past your limit, where any deal loses you money.';
  const move = open ? accepting(thread, open) : offering(limitCents, reasonedOffer(thread, limitCents));
  return { kind: 'retreat', title: 'Come back inside your limit', why, ...move };
};

const atTheEnd: Adviser = (thread, { turn, opener, rules }) => {
  if (thread.roundsLeft > 0) return;
  const repliesLater = rules === 'standard' && opener === thread.role && !turn.final;
  const open = takeable(thread);
  if (open && !repliesLater) {
    const why = 'This is your last chance, and their offer is inside your limit. Any gain beats none.';
    return { kind: 'take-last', title: 'Take it', why, ...accepting(thread, open) };
  }
  if (turn.final) {
    const why = 'Their last offer is past your limit. No deal is better than that one.';
    return { kind: 'decline-last', title: 'Let it go', why, ...declining };
  }
  const from = nextOffer(thread);
  const cents = repliesLater
    ? from
    : rounded(from + (thread.limitCents - from) * LAST_PUSH, thread.currency, 3);
  const priceCents = isWithinLimit(thread, cents) ? cents : thread.limitCents;
  const why = repliesLater
    ? 'This is the last round, but if they counter, you still get to accept or decline. There is no need to jump.'
    : 'This is your last word. Offer a price that they can say yes to, and stay inside your limit.';
  const text = `This is the last round, so I can do ${spokenOffer(thread, priceCents)}.`;
  return { kind: 'last-offer', title: 'Make your last offer count', why, ...offering(priceCents, text) };
};

const closing: Adviser = (thread) => {
  const { own, theirs, role, pricesHeard } = thread;
  const open = takeable(thread);
  if (!open || own.length === 0 || pricesHeard < 2 || isCaveIn(thread, open) || isCuttingIn(thread, open))
    return;
  const isNear = surplus(role, open, nextOffer(thread)) <= surplus(role, nextOffer(thread), own.at(-1) ?? 0);
  const hasStalled = theirs.length > STALLED && theirs.slice(-STALLED).every((cents) => cents === open);
  if (!isNear && !hasStalled) return;
  const why = isNear
    ? 'What is left between you is no more than your next step or two, and every round costs a little.'
    : 'They have stopped moving, at a price inside your limit.';
  return { kind: 'close', title: 'Time to close', why, ...accepting(thread, open) };
};

const anchoring: Adviser = (thread) => {
  if (thread.own.length > 0) return;
  const { preparation, theirs } = thread;
  const { model, strong } = anchorsFor(thread);
  const planned = preparation?.openingCents;
  const wanted = tidied(thread, planned && isAsGood(thread, planned, strong) ? planned : model);
  const cents = [wanted, thread.openCents, thread.rivalCents].reduce<number>(
    (best, other) => (other && !isAsGood(thread, best, other) ? other : best),
    wanted,
  );
  const why =
    theirs.length > 0
      ? 'Their first price is an anchor. Ignore it, and name an ambitious one of your own, with a reason.'
      : 'The first price sets the range. Name an ambitious one, and give a reason from your brief.';
  return {
    kind: 'anchor',
    title: 'Anchor',
    why,
    ...offering(cents, `Hello. ${reasonedOffer(thread, cents)}`),
  };
};

const usingRival: Adviser = (thread) => {
  const { rivalCents, theirs } = thread;
  if (!rivalCents || isAsGood(thread, theirs.at(-1) ?? rivalCents, rivalCents)) return;
  const wanted =
    thread.answered && !isLopsided(thread, nextOffer(thread)) ? nextOffer(thread) : (thread.own.at(-1) ?? 0);
  const cents = isAsGood(thread, wanted, rivalCents) ? wanted : rivalCents;
  const why = 'You hold a better offer from a rival. Tell the others, and ask them to beat it.';
  const text = `I have another offer at ${formatMoney(offerBehind(thread, rivalCents).priceCents, thread.currency)}. I can do ${spokenOffer(thread, cents)}.`;
  return { kind: 'use-rival', title: 'Use your best offer', why, ...offering(cents, text) };
};

function haggling(thread: Thread): Advice {
  const [last, cents] = [tidied(thread, thread.own.at(-1) ?? 0), nextOffer(thread)];
  if (thread.answered && cents !== last && !isLopsided(thread, cents)) {
    const why =
      'They have moved, so answer with a step of your own. Keep it small, and smaller than any before.';
    return {
      kind: 'concede',
      title: 'Give a little',
      why,
      ...offering(cents, reasonedOffer(thread, cents)),
    };
  }
  const why = thread.answered
    ? 'You have given enough for what you got. Repeat your price, and let them come to you.'
    : 'They have not moved since your last offer. To move again would be to bid against yourself.';
  return { kind: 'hold', title: 'Hold your price', why, ...offering(last, holdingLine(thread, last)) };
}

/** What an offer's terms are for, where they are news. */
function onTerms({ contract }: Thread): string {
  if (!contract) return '';
  const { terms, before, asked, gain, isDear } = tradesIn(contract);
  const names = (some: Term[]) => listed(some.map(({ label }) => inSentence(label)));
  const dear = names(terms.filter(isDear));
  const given = names(terms.filter((term) => gain(term, contract.basis, before) > 0));
  if (given && dear)
    return ` Trade, too: give way on ${given}, at a price that makes up for it, and ask for your way on ${dear}.`;
  if (!asked && dear) return ` Ask for the terms that suit you, above all on ${dear}.`;
  return ' Go by what the whole package is worth to you: on other terms, the same worth is another price.';
}

/** The first that has something to say about a thread is heard. */
const ADVISERS = [retreating, atTheEnd, closing, anchoring, usingRival];

/** Advice for the turn in hand. It is a function of one seat's view, so it can give no secret away. */
export function hintFor(view: SeatedView & { turn: TurnView }, preparation?: Preparation): Hint {
  const { you, round, leg, turn } = view;
  const worth = ({ openCents, theirs }: Thread) =>
    surplus(you.role, 0, openCents ?? theirs.at(-1) ?? NaN) || -Number.MAX_SAFE_INTEGER;
  const adviceOn = (thread: Thread) => ({
    ...(ADVISERS.map((advise) => advise(thread, view)).find(Boolean) ?? haggling(thread)),
    to: thread.to,
  });
  const threadsOn = (terms: Package | undefined) =>
    turn.to
      .map((to) => ({
        to,
        ...standingIn(view, view.messages, { from: you.seat, to, round, leg, terms }, preparation),
      }))
      .sort((a, b) => worth(b) - worth(a));
  const contract = view.terms && threadsOn(openingTerms(view.terms))[0]?.contract;
  const terms = contract && termsToOffer(contract);
  const threads = threadsOn(terms);
  const [favoured, ...others] = threads;
  const threadTo = (to: string) => threads.find((thread) => thread.to === to) as Thread;
  const best = adviceOn(favoured as Thread);
  const advised = [best, ...others.map((thread) => adviceOn({ ...thread, favouredCents: best.priceCents }))];
  const takes = best.action === 'accept';
  // Where one counterpart is to be chosen, those not yet heard come first.
  const fresh =
    takes || view.round >= view.maxRounds ? undefined : advised.find(({ kind }) => kind === 'anchor');
  const lead =
    fresh ?? (takes || turn.pick ? best : (advised.find(({ kind }) => kind === 'use-rival') ?? best));
  const moves = (turn.pick ? [lead] : advised).map(({ to, action, priceCents, text }) =>
    to !== best.to && (takes || action === 'accept')
      ? { to, ...declining }
      : {
          to,
          action,
          text,
          ...(action === 'accept' && priceCents
            ? offerBehind(threadTo(to), priceCents)
            : { priceCents, ...(priceCents && terms && { terms }) }),
        },
  );
  const why = lead.action === 'offer' ? lead.why + onTerms(threadTo(lead.to)) : lead.why;
  return { kind: lead.kind, title: lead.title, why, moves };
}
