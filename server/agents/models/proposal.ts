import { offerIn, sameTerms } from '../../../shared/engine/offer.ts';
import type { Table } from '../../../shared/engine/resolve-move.ts';
import { tableOf } from '../../../shared/engine/table.ts';
import { acceptableOffer, surplus } from '../../../shared/engine/thread.ts';
import { MAX_CENTS, toCents } from '../../../shared/price/money.ts';
import { readOffer, termsAt } from '../../../shared/price/terms/read-offer.ts';
import type { Term } from '../../../shared/protocol/terms.ts';
import type { Situation } from '../agent.ts';
import type { FullPlay } from '../guards/contract.ts';
import { Unusable } from './ask.ts';
import { formIn, holdsPartOfForm, parseJson, type Form } from './form.ts';
import { partnerAmong } from './partner.ts';
import { termsFrom } from './written-terms.ts';

/** What a model wants to do under standard rules. Nothing in it has been checked against its interests yet. */
export interface Proposal {
  /** The seat that the model named, if any. */
  named: string | null;
  play: FullPlay;
  message: string;
  note: string;
}

/** The form in a reply; or its text, if that is safe to read as plain speech. */
export function formOrSpeech(text: string): Form | string | Unusable {
  const form = formIn(text);
  if (form) return form;
  const speech = typeof parseJson(text) !== 'object' && !holdsPartOfForm(text);
  return speech ? text : new Unusable('was not one JSON object with the fields asked for');
}

export function readProposal(text: string, situation: Situation, choices: string[]): Proposal | Unusable {
  const reply = formOrSpeech(text);
  if (reply instanceof Unusable) return reply;
  const {
    to: named,
    message,
    note,
  } = typeof reply === 'string' ? { to: null, message: reply, note: '' } : reply;
  const table = tableOf(situation.view, partnerAmong(situation, choices, named));
  if (typeof reply !== 'string') {
    const play = playIn(reply, table);
    return play instanceof Unusable ? play : { named, play, message, note };
  }
  const reading = readOffer(reply, table);
  if (reading.action === 'ambiguous') return new Unusable('named no one clear price');
  if (reading.action === 'unclear-terms') return new Unusable('named no clear terms');
  const play: FullPlay = reading.action === 'talk' ? { action: 'talk', priceCents: null } : reading;
  return { named, play, message, note };
}

function playIn(form: Form, table: Table): FullPlay | Unusable {
  const { action, price } = form;
  if (action !== 'offer' && action !== 'accept') return { action, priceCents: null };
  const priceCents = toCents(price ?? 0);
  const legal = priceCents > 0 && priceCents <= MAX_CENTS;
  const named = table.terms && termsIn(form, table.terms, table, priceCents);
  if (typeof named === 'string') return new Unusable('gave a term that is unknown, unclear or out of bounds');
  const terms = named && { terms: named };
  const open = offerIn(acceptableOffer(table.rules, table.messages, table.seat));
  if (action === 'offer') {
    if (!legal) return new Unusable('made an offer without a positive price');
    // A condition matters only where the price would otherwise close the deal.
    const meets = open && surplus(table.role, priceCents, open.priceCents) >= 0;
    const reading = meets ? readOffer(form.message, table, named) : undefined;
    const conditional =
      reading?.action === 'offer' && reading.priceCents === priceCents && reading.conditional;
    return { action, priceCents, ...terms, ...(conditional && { conditional }) };
  }
  if (!open) return new Unusable('accepted, though no offer is open');
  // A model that "accepts" some other price or terms has not agreed to the open offer.
  const meant = legal ? priceCents : open.priceCents;
  return meant === open.priceCents && sameTerms(named, open.terms)
    ? { action, ...open }
    : { action: 'offer', priceCents: meant, ...terms };
}

/** A form with no terms at all may still name them in its message. */
function termsIn(
  { terms: written, action, message }: Form,
  terms: readonly Term[],
  table: Table,
  priceCents: number,
) {
  const given = written ? termsFrom(terms, Object.entries(written)) : action === 'accept' ? {} : undefined;
  return typeof given === 'string' ? given : termsAt(priceCents, message, table, given);
}
