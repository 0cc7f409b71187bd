import type { SeatedView } from '../../../../shared/engine/table.ts';
import { formatMoney } from '../../../../shared/price/money.ts';
import type { Message } from '../../../../shared/protocol/match.ts';
import type { Situation } from '../../agent.ts';
import type { ChatTurn, Prompt } from '../providers/provider.ts';
import { clipBytes, quoteWithin } from '../text.ts';
import { priceAndTerms } from './contract.ts';
import { choosesPartner, type Instructions } from './instructions.ts';

/** What differs between the prompts for standard rules, for benchmark rules and for a bot's voice. */
export interface Style {
  schema(situation: Situation): Prompt['schema'];
  instructions(situation: Situation): Instructions;
  /** Where the match stands, as said at the end of each user turn. */
  state(situation: Situation, to: string[]): string[];
  /** One of the model's earlier moves, as it was played. */
  replay(message: Message, situation: Situation): string;
}

export interface PromptOptions {
  /** A last paragraph, such as what was wrong with the previous reply. */
  notice?: string | undefined;
  /** Leaves out the history and the other side's words, which may be what the provider would not take. */
  bare?: boolean;
}

const SYSTEM_SHARE = 0.6;
const RECAP_PRICES = 12;
/** Room for a notice, for the recap of turns that were left out, and for a chat template's marks around a turn. */
const NOTICE_BYTES = 500;
const RECAP_BYTES = 400;
const TURN_BYTES = 32;

const size = (text: string): number => Buffer.byteLength(text) + TURN_BYTES;

/** A provider bills the schema too, and a contract's is as long as its author made it. */
const termsBytes = (style: Style, situation: Situation): number =>
  situation.view.terms ? size(JSON.stringify(style.schema(situation) ?? '')) : 0;

/**
 * The prompt for a move to one of `to`, within `maxBytes` whatever was said. Earlier turns are rebuilt just as they
 * were sent, so that a provider's cache holds; the oldest give way to a recap of their prices.
 */
export function composePrompt(
  style: Style,
  situation: Situation,
  to: string[],
  maxBytes: number,
  { notice, bare = false }: PromptOptions = {},
): Prompt {
  const system = systemPrompt(style.instructions(situation), maxBytes * SYSTEM_SHARE);
  const room = maxBytes - size(system) - NOTICE_BYTES - RECAP_BYTES - termsBytes(style, situation);
  const { messages, you } = situation.view;
  const followed = messages.filter((message) => follows(situation, to, message));
  const startOfTurn = (end: number) =>
    followed.findLastIndex(({ from }, i) => i < end && from === you.seat) + 1;
  const userTurn = (then: Situation, seats: string[], end: number) =>
    turnText(style.state(then, seats), followed.slice(startOfTurn(end), end), situation.view, room, bare);

  const newest = userTurn(situation, to, followed.length);
  const turns: ChatTurn[] = [
    { role: 'user', content: notice ? `${newest}\n\n${clipBytes(notice, NOTICE_BYTES - 2)}` : newest },
  ];
  let left = bare ? 0 : room - size(newest);
  let start = startOfTurn(followed.length);
  for (let own = followed[start - 1]; own; own = followed[start - 1]) {
    const asked = userTurn(situationBefore(situation, own), to, start - 1);
    const answered = style.replay(own, situation);
    left -= size(asked) + size(answered);
    if (left < 0) break;
    turns.unshift({ role: 'user', content: asked }, { role: 'assistant', content: answered });
    start = startOfTurn(start - 1);
  }
  const first = turns[0] as ChatTurn;
  first.content = recap(followed.slice(0, start), situation.view) + first.content;
  return { system, turns, schema: style.schema(situation) };
}

/** An upper bound on that prompt's size, with any notice that a second try adds. */
export function promptCeiling(style: Style, situation: Situation, to: string[], maxBytes: number): number {
  const { system, turns } = composePrompt(style, situation, to, maxBytes);
  return Math.min(
    maxBytes,
    turns.reduce(
      (bytes, { content }) => bytes + size(content),
      size(system) + NOTICE_BYTES + RECAP_BYTES + termsBytes(style, situation),
    ),
  );
}

function systemPrompt({ rules, background, seat }: Instructions, maxBytes: number): string {
  const join = (parts: string[]) => parts.filter(Boolean).join('\n\n');
  const room = maxBytes - size(join([rules, ...seat]));
  return clipBytes(join([rules, clipBytes(join(background), room), ...seat]), maxBytes);
}

/** A chooser has one chat for all of its threads. Rivals' messages are in a view only if the match opens them. */
function follows(situation: Situation, to: string[], { from, to: addressee }: Message): boolean {
  const { seat } = situation.view.you;
  if (from !== seat && addressee !== seat) return true;
  return choosesPartner(situation) || to.includes(from) || to.includes(addressee);
}

function situationBefore(situation: Situation, own: Message): Situation {
  const { view } = situation;
  const { round, leg, from, to } = own;
  const sameTurn = (m: Message) => m.round === round && m.leg === leg && m.from === from && m.to !== to;
  const messages = view.messages.slice(0, view.messages.indexOf(own)).filter((m) => !sameTurn(m));
  return { ...situation, view: { ...view, round, leg, messages, turn: { ...view.turn, final: false } } };
}

function turnText(state: string[], heard: Message[], view: SeatedView, room: number, bare: boolean): string {
  const deeds = heard.map((message) => deed(message, view));
  const share = (room - size([...deeds, ...state].join('\n'))) / heard.length - ' saying '.length;
  const lines = heard.map(({ text }, i) =>
    text && !bare && share > 0
      ? `${deeds[i]} saying ${quoteWithin(text, share)}`
      : `${deeds[i]?.slice(0, -1)}.`,
  );
  return clipBytes([...lines, ...state].join('\n'), room);
}

function deed(
  { from, to, action, priceCents, terms }: Message,
  { you: { seat }, currency }: SeatedView,
): string {
  const price = priceAndTerms(priceCents ?? 0, terms, currency);
  const did = {
    offer: `offers ${price}`,
    accept: `agrees to ${price}`,
    reject: 'turns the offer down',
    talk: 'names no price',
    quit: 'walks away',
  }[action];
  return to === seat ? `${from} ${did},` : `To ${to}, ${from} ${did},`;
}

function recap(leftOut: Message[], { you: { seat }, currency }: SeatedView): string {
  const prices = leftOut
    .flatMap(({ from, priceCents }) =>
      priceCents ? `${from === seat ? 'you' : from} ${formatMoney(priceCents, currency)}` : [],
    )
    .slice(-RECAP_PRICES);
  return prices.length > 0 ? `Earlier messages are left out. Their last prices: ${prices.join(', ')}.\n` : '';
}
