import { formatMoney } from '../../price/money.ts';
import { isAsGood, measuredOffer } from '../figures.ts';
import type { Step } from '../steps.ts';
import {
  acknowledges,
  givesReason,
  gloats,
  greets,
  mentionsRival,
  namesSum,
  questionsIn,
  tellsLimit,
} from '../wording.ts';
import { reasonedOffer, type Rule, offerBehind, spokenOffer } from './rule.ts';

const earlierOffers = ({ said }: Step) => said.filter(({ action }) => action === 'offer');

// A habit of wording is marked once in a match, so that it does not drown the marks on prices.
export const WORD_MARKS = {
  'revealed-limit': {
    title: 'Gave your limit away',
    tone: 'blunder',
    advice: 'Never name your limit. Once they know it, it is the price.',
    find(step) {
      const { message, takenCents, offerCents, contract, currency } = step;
      const limitCents = [step.limitCents, contract?.stake.limitCents].find(
        (cents) => cents && tellsLimit(message.text, cents, offerCents, currency),
      );
      if (takenCents !== null || message.action === 'quit' || !limitCents) return;
      return {
        reason: `You told them your real limit of ${formatMoney(limitCents, step.currency)}. They now have no reason to settle for less.`,
        better: reasonedOffer(step, measuredOffer(step)),
      };
    },
  },
  'no-reason': {
    title: 'Offers with no reason',
    tone: 'slip',
    estimate: true,
    advice: 'Give each price a reason from your brief. A bare number invites a bare number back.',
    find(step) {
      const earlier = earlierOffers(step);
      const rounds = new Set(earlier.map(({ round }) => round));
      if (step.offerCents === null || rounds.size !== 1 || rounds.has(step.message.round)) return;
      if ([...earlier, ...step.turn].some(({ text }) => givesReason(text))) return;
      return {
        reason: 'Neither of your first two offers says why the price is fair.',
        better: reasonedOffer(step, step.offerCents),
      };
    },
  },
  'cold-open': {
    title: 'Cold opening',
    tone: 'slip',
    estimate: true,
    advice: 'Greet them, or ask something, before you talk numbers.',
    find(step) {
      const {
        said,
        offerCents,
        message: { text },
      } = step;
      if (
        said.length > 0 ||
        offerCents === null ||
        greets(text) ||
        questionsIn(text) > 0 ||
        givesReason(text)
      )
        return;
      return {
        reason: 'Your first message is a bare number, with no greeting or question.',
        better: `Hello, and thanks for your time. Would ${spokenOffer(step, offerCents)} work for you?`,
      };
    },
  },
  'cold-close': {
    title: 'Ungracious close',
    tone: 'slip',
    estimate: true,
    advice: 'End warmly, and never tell them how well you did.',
    find({ takenCents, message: { text, action } }) {
      if (takenCents === null && action !== 'quit') return;
      const better = 'Thank you. It was good to talk with you.';
      if (gloats(text)) return { reason: 'Your last words gloat, which sours any next deal.', better };
      if (!/\p{L}/u.test(text) || acknowledges(text)) return;
      return { reason: 'Your last words do not acknowledge the other side.', better };
    },
  },
  'gave-reason': {
    title: 'Gave a reason',
    tone: 'good',
    estimate: true,
    advice: 'A reason makes a price harder to wave away.',
    find(step) {
      if (step.offerCents === null || !givesReason(step.message.text)) return;
      if (earlierOffers(step).some(({ text }) => givesReason(text))) return;
      return { reason: 'You backed your price with a reason.' };
    },
  },
  'asked-question': {
    title: 'Asked a question',
    tone: 'good',
    estimate: true,
    advice: 'What you learn about them is what you bargain with.',
    find({ message, said }) {
      if (questionsIn(message.text) === 0 || said.some(({ text }) => questionsIn(text) > 0)) return;
      return { reason: 'You asked for information, and did not only trade numbers.' };
    },
  },
  'used-rival': {
    title: 'Used a rival’s offer',
    tone: 'good',
    advice: 'An offer in hand is your strongest argument with everyone else.',
    find(step) {
      const { rivalCents, theirs, message, takenCents } = step;
      if (rivalCents === null || takenCents !== null) return;
      const quoted = offerBehind(step, rivalCents).priceCents;
      if (!namesSum(message.text, quoted, step.currency)) return;
      // An offer that happens to equal the rival's says nothing of it.
      if (
        step.offerCents &&
        namesSum(formatMoney(step.offerCents, step.currency), quoted, step.currency) &&
        !mentionsRival(message.text)
      )
        return;
      if (isAsGood(step, theirs.at(-1) ?? rivalCents, rivalCents) && theirs.length > 0) return;
      return {
        reason: `You put a rival’s ${formatMoney(quoted, step.currency)} to someone who had yet to match it.`,
      };
    },
  },
} satisfies Record<string, Rule<Step>>;
