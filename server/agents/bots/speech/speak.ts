import { priceOn, type Offer } from '../../../../shared/engine/offer.ts';
import type { Table } from '../../../../shared/engine/resolve-move.ts';
import { tableOf } from '../../../../shared/engine/table.ts';
import { opposite, threadOf } from '../../../../shared/engine/thread.ts';
import { readOffer } from '../../../../shared/price/terms/read-offer.ts';
import type { Message, Move } from '../../../../shared/protocol/match.ts';
import type { Situation } from '../../agent.ts';
import { onListingTerms } from '../../equivalent.ts';
import type { Tone } from '../../personas.ts';
import type { PlannedMove } from '../strategy/plan.ts';
import { positionOf } from '../strategy/position.ts';
import { answerTo } from './answer.ts';
import { asksForGift, asksForTerms, hear } from './hear.ts';
import { ANSWER_LEAD_INS, ASIDES, LEAD_INS, MOVE_LINES } from './move-lines.ts';
import { reactionTo } from './react.ts';
import { REACTIONS, REPLIES } from './reactions.ts';
import { Speaker } from './speaker.ts';
import { answerOnTerms, ONLY_THESE_TERMS, reactionToTrade, tradeLines } from './terms.ts';
import { TONES } from './tones.ts';

export interface Voice {
  tone: Tone;
  /** Lines that hint at how this bot bargains, for when it has just moved and when it has not. */
  tells: { moved: string[]; held: string[] };
}

const LINES = { ...REACTIONS, ...MOVE_LINES, ...ASIDES };
const MOST_SENTENCES = 3;
const ON_YOUR_CONDITION = 'I have noted your condition, though only what is in the offer itself is binding.';
/** A tell speaks of give and take, so it must fit what the counterpart has just done. */
const TELLS_AFTER: Record<keyof Voice['tells'], unknown[]> = {
  moved: ['step', 'stride'],
  held: ['repeat', 'crumb', 'backwards', 'refused'],
};

/** Puts words to a turn's moves, and changes nothing else in them. */
export function speak(situation: Situation, moves: PlannedMove[], voice: Voice): Move[] {
  const speaker = new Speaker(situation);
  const { view } = onListingTerms(situation);
  const taken = moves.some(({ action }) => action === 'accept');
  return moves.map((move) => {
    const thread = threadOf(view.messages, view.you.seat, move.to, view.leg);
    const heard = thread.at(-1)?.from === move.to ? thread.at(-1) : undefined;
    const moment = {
      situation: { ...situation, view },
      table: view.terms && tableOf(situation.view, move.to),
      speaker,
      voice,
      to: move.to,
      heard,
    };
    const sentences = move.action === 'offer' ? offering(moment, move) : closing(moment, move, taken);
    return { ...move, text: sentences.filter(Boolean).join(' ') };
  });
}

interface Moment {
  /** In a contract, its prices are those that would be as good on the listing's terms. */
  situation: Situation;
  /** In a contract, the thread as it was played. */
  table: Table | undefined;
  speaker: Speaker;
  voice: Voice;
  to: string;
  /** The counterpart's message that this one answers. */
  heard: Message | undefined;
}

type Sentences = (string | undefined)[];

const poolsOf = ({ voice }: Moment, kind: keyof typeof LINES) => [TONES[voice.tone][kind], LINES[kind]];

const optional = (moment: Moment, kind: keyof typeof LINES) => moment.speaker.fresh(poolsOf(moment, kind));

/** An offer can be marked conditional only so that it stays open, with no condition in its words. */
function setsACondition({ situation: { view }, table: played, to, heard }: Moment): boolean {
  if (!heard?.conditional) return false;
  const table = played ?? tableOf(view, to);
  const reading = readOffer(heard.text, {
    ...table,
    seat: to,
    role: opposite(table.role),
    messages: table.messages.slice(0, -1),
  });
  return reading.action === 'offer' && reading.conditional === true;
}

function closing(moment: Moment, { action, priceCents }: PlannedMove, taken: boolean): Sentences {
  const refusal = taken ? 'passOver' : 'decline';
  return [
    ...(action === 'accept' && setsACondition(moment) ? [ON_YOUR_CONDITION] : replies(moment, 1)),
    moment.speaker.always(poolsOf(moment, action === 'accept' ? action : refusal), LEAD_INS, priceCents),
    optional(moment, action === 'accept' ? 'thanks' : 'farewell'),
  ];
}

function offering(moment: Moment, offered: Offer): Sentences {
  const { situation, table, speaker, voice, to, heard } = moment;
  const priceCents = table ? priceOn(table, offered, undefined) : offered.priceCents;
  const trade = table && tradeLines(table, offered);
  const { view, briefing } = situation;
  const position = positionOf(situation, to);
  const { role, own, path, standingCents, visited } = position;
  const last = own.at(-1) ?? (role === 'seller' && view.rules === 'standard' ? path.openingCents : undefined);
  const moved = last !== undefined && last !== priceCents;
  const lastRound = view.round === view.maxRounds;

  const before: Sentences = [];
  const room = () => MOST_SENTENCES - 1 - before.filter(Boolean).length;
  const answers = replies(moment, 2);
  if (visited === 0 && answers.length < 2)
    before.push(optional(moment, (view.leg ?? 1) > 1 ? 'nextLeg' : 'greeting'));
  before.push(...answers);
  const onTrade = table && heard && !lastRound && reactionToTrade(table);
  const reaction = lastRound ? 'lastRound' : onTrade ? null : reactionTo(position, heard, priceCents);
  if (onTrade && room() > 0) before.push(speaker.fresh([onTrade]));
  if (reaction && room() > 0) before.push(optional(moment, reaction));
  if (trade && room() > 0) before.push(speaker.fresh([trade.reason]));
  // Not in every message, so that the arguments last and the talk is not all sales pitch.
  if (room() > 0 && answers.length === 0 && own.length % 3 !== 2) {
    before.push(speaker.fresh([briefing.briefs.find(({ seat }) => seat === view.you.seat)?.arguments]));
  }

  const kind = moved ? 'concede' : own.length === 0 ? 'open' : 'hold';
  const lines = trade ? [trade.offer] : poolsOf(moment, position.time === 1 ? 'last' : kind);
  const offer = speaker.always(lines, LEAD_INS, offered.priceCents);
  if (room() === 0 || (room() === 1 && answers.length > 0 && standingCents !== null))
    return [...before, offer];
  if (standingCents === null) return [...before, offer, optional(moment, 'invite')];
  const occasion = moved ? 'moved' : 'held';
  const fits = own.length > 0 && TELLS_AFTER[occasion].includes(reaction);
  const tell = fits && speaker.fresh([voice.tells[occasion]]);
  if (tell) return [...before, tell, offer];
  const enough = room() === 1 && (offer.endsWith('?') || own.length % 2 === 0);
  return [...before, offer, enough ? undefined : optional(moment, 'nudge')];
}

/** Replies to the counterpart's words: to its remarks, and then to its questions. */
function replies(
  { situation: { view, briefing, incognito }, table, speaker, to, heard }: Moment,
  most: number,
): string[] {
  if (!heard?.text) return [];
  const { seat, role } = view.you;
  const { remarks, questions } = hear(heard.text);
  const answers = questions.slice(0, 5).map((question) => {
    const onTerms = table && answerOnTerms(question, table);
    if (onTerms) return onTerms;
    const noExtras = table ? ONLY_THESE_TERMS : REPLIES.terms;
    if (asksForGift(question)) return noExtras;
    const answer = answerTo(question, briefing, seat, role === 'seller' ? seat : to);
    return answer ?? (asksForTerms(question) ? noExtras : REPLIES.unknown);
  });
  return [
    ...new Set([
      ...remarks.map((remark) => REPLIES[incognito && remark === 'bot' ? 'incognito' : remark]),
      ...answers,
    ]),
  ]
    .slice(0, most)
    .flatMap((lines) => speaker.varied([[lines].flat()], ANSWER_LEAD_INS) ?? []);
}
