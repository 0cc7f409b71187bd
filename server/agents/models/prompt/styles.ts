import { offerIn } from '../../../../shared/engine/offer.ts';
import { tableOf } from '../../../../shared/engine/table.ts';
import { acceptableOffer, opposite, standingOffer } from '../../../../shared/engine/thread.ts';
import { formatMoney } from '../../../../shared/price/money.ts';
import type { Message } from '../../../../shared/protocol/match.ts';
import type { Situation } from '../../agent.ts';
import { isLastChance } from '../../guards/stance.ts';
import type { Persona } from '../../personas.ts';
import { scheduleOf } from '../../schedule.ts';
import { moveSchemaFor } from '../form.ts';
import type { ModelSettings } from '../settings.ts';
import { quote } from '../text.ts';
import type { Style } from './compose.ts';
import { valued } from './contract.ts';
import {
  benchmarkInstructions,
  choosesPartner,
  standardInstructions,
  voiceInstructions,
} from './instructions.ts';

const schemaFor =
  ({ request }: ModelSettings): Style['schema'] =>
  ({ view }) =>
    request.structuredOutput ? moveSchemaFor(view.terms) : undefined;

export const standardStyle = (settings: ModelSettings, persona?: Persona): Style => ({
  schema: schemaFor(settings),
  instructions: (situation) => standardInstructions(situation, persona),
  state: (situation, to) => [
    roundLine(situation),
    ...standingPrices(situation),
    ...to.map((seat) => aim(settings, situation, seat)),
    ...ending(settings, situation),
    whom(to, 'Name that seat in "to".'),
  ],
  replay: (message, situation) => asForm(message, message.note ?? '', situation),
});

export const voiceStyle = (settings: ModelSettings, persona?: Persona): Style => ({
  schema: schemaFor(settings),
  instructions: (situation) => voiceInstructions(situation, persona),
  state: (situation) => [roundLine(situation)],
  replay: (message, situation) => asForm(message, '', situation),
});

export const benchmarkStyle = (persona?: Persona): Style => ({
  schema: () => undefined,
  instructions: (situation) => benchmarkInstructions(situation, persona),
  state: (situation, to) => [
    roundLine(situation),
    ...standingPrices(situation),
    whom(to, 'Name that seat in the TO tag.'),
  ],
  replay: ({ to, text }, situation) =>
    choosesPartner(situation) ? `### TO(${to}) ###\n${text}` : text || '…',
});

const asForm = (
  { to, action, priceCents, terms, text }: Message,
  note: string,
  { view }: Situation,
): string =>
  quote({
    note,
    to,
    action,
    price: priceCents && priceCents / 100,
    ...(view.terms && { terms: terms ?? null }),
    message: text,
  });

function roundLine({ view: { rules, round, maxRounds, leg, legs } }: Situation): string {
  const part = leg ? `Part ${leg} of ${legs}. ` : '';
  return `${part}Round ${round}${rules === 'standard' ? ` of ${maxRounds}` : ''}.`;
}

/** All of this seat's own threads, so that one counterpart's price can be held against another. */
function standingPrices(situation: Situation): string[] {
  const { view } = situation;
  const money = (message: Parameters<typeof offerIn>[0]) => {
    const offer = offerIn(message);
    return offer ? valued(situation, offer) : 'none';
  };
  const theirs = view.rules === 'standard' ? 'their open offer' : 'their price';
  return view.seats
    .filter(({ role }) => role === opposite(view.you.role))
    .map(({ seat: to }) => {
      const { rules, messages, seat } = tableOf(view, to);
      if (messages.at(-1)?.action === 'quit') return `${to} has left.`;
      const own = money(standingOffer(messages, seat));
      return `With ${to}: your last price is ${own}, and ${theirs} is ${money(acceptableOffer(rules, messages, seat))}.`;
    });
}

function aim({ difficulty, guards }: ModelSettings, situation: Situation, to: string): string {
  const { targetCents, boundCents } = scheduleOf(situation, to, difficulty);
  const basis = situation.view.terms ? " on the listing's terms" : '';
  const target = `Your target is to close with ${to} at ${formatMoney(targetCents, situation.view.currency)} or better${basis}.`;
  if (!guards.schedule) return target;
  const beyond = situation.view.you.role === 'buyer' ? 'above' : 'below';
  return `${target} This round you may not go ${beyond} ${formatMoney(boundCents, situation.view.currency)}${basis}; that is a secret bound, not a suggestion.`;
}

function ending({ guards }: ModelSettings, { view }: Situation): string[] {
  if (view.turn.final) return ['The rounds are over. You can only "accept" or "reject" the open offer.'];
  if (!guards.schedule || view.round < view.maxRounds) return [];
  const then = isLastChance(view)
    ? 'Accept now, or make one last offer.'
    : 'Make it an offer that they can accept.';
  return [`This is the final round. ${then}`];
}

const whom = (to: string[], how: string): string =>
  to.length > 1 ? `Your move, to one of ${to.join(', ')}. ${how}` : `Your move, to ${to.join()}.`;
