import { tableOf } from '../../../shared/engine/table.ts';
import { acceptablePrice } from '../../../shared/engine/thread.ts';
import { MAX_CENTS, toCents } from '../../../shared/price/money.ts';
import { readMove } from '../../../shared/price/read-move.ts';
import type { Situation } from '../agent.ts';
import type { Play } from '../guards/stance.ts';
import { Unusable } from './ask.ts';
import { formIn, holdsPartOfForm, parseJson, type Form } from './form.ts';
import { partnerAmong } from './partner.ts';

/** What a model wants to do under standard rules. Nothing in it has been checked against its interests yet. */
export interface Proposal {
  /** The seat that the model named, if any. */
  named: string | null;
  play: Play;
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
    const play = playIn(reply, acceptablePrice(table.rules, table.messages, table.seat));
    return play instanceof Unusable ? play : { named, play, message, note };
  }
  const reading = readMove(reply, table);
  if (reading.action === 'ambiguous') return new Unusable('named no one clear price');
  const play: Play = reading.action === 'talk' ? { action: 'talk', priceCents: null } : reading;
  return { named, play, message, note };
}

function playIn({ action, price }: Form, openCents: number | null): Play | Unusable {
  if (action !== 'offer' && action !== 'accept') return { action, priceCents: null };
  const priceCents = toCents(price ?? 0);
  const legal = priceCents > 0 && priceCents <= MAX_CENTS;
  if (action === 'offer') {
    return legal ? { action, priceCents } : new Unusable('made an offer without a positive price in dollars');
  }
  if (openCents === null) return new Unusable('accepted, though no offer is open');
  // A model that "accepts" some other price has not agreed to the open one.
  return legal && priceCents !== openCents
    ? { action: 'offer', priceCents }
    : { action, priceCents: openCents };
}
