import { MAX_TEXT_LENGTH } from '../../../shared/protocol/limits.ts';
import type { Situation } from '../agent.ts';
import { sentencesOf } from '../bots/speech/hear.ts';
import type { FullPlay } from '../guards/contract.ts';
import type { Log } from '../guards/interventions.ts';
import { sayableIn } from '../guards/stray-figure.ts';
import { guardsIn } from '../guards/switches.ts';
import { faultInWords } from '../guards/term-words.ts';
import type { Speech } from '../guards/words.ts';
import { readReply, Unusable, type Compose } from './ask.ts';
import type { Line } from './line.ts';
import { priceAndTerms } from './prompt/contract.ts';
import { formOrSpeech } from './proposal.ts';
import { clip, SILENCE } from './text.ts';

/** A shorter message would be left with a bare price, and a longer one costs too many checks. */
const SHORTENED = { fromSentences: 3, toSentences: 6 };

/** Tells a model which move its words are for. */
export function decidedMove(
  { action, priceCents, terms }: FullPlay,
  { to, currency }: Speech['table'],
): string {
  const price = priceCents === null ? '' : ` ${priceAndTerms(priceCents, terms, currency)}`;
  return `Your move to ${to} is decided: ${action}${price}.`;
}

interface Words {
  message: string;
  note: string;
}

export function wordsIn(text: string): Words | Unusable {
  const reply = formOrSpeech(text);
  return typeof reply === 'string' ? { message: reply, note: '' } : reply;
}

/** The model's words for a move, if they pass the word guards at the first or the second try. */
export async function soundWords(
  line: Line,
  compose: Compose,
  situation: Situation,
  move: Pick<Speech, 'table' | 'meant'> & { play: FullPlay },
  words: Words,
  log: Log,
): Promise<string | null> {
  const guards = guardsIn(situation, line.settings.guards);
  const speech = { ...move, ...sayableIn(situation) };
  const check = (spoken: Words) => {
    const message = clip(spoken.message, MAX_TEXT_LENGTH);
    const secrets = [spoken.note, words.note, situation.view.delegation?.instructions ?? ''];
    const faultOf = (text: string) => faultInWords({ ...speech, message: text, secrets }, guards);
    const fault = faultOf(message);
    const rest = fault?.doubt && shortenings(message).find((text) => !faultOf(text));
    if (rest) {
      log(
        'sentence-left-out',
        'A sentence might be read as saying how far its side can go, so it was left out.',
      );
      return { message: rest, fault: undefined };
    }
    if (fault) log(fault.kind, `The message ${fault.why}, so it was not sent.`);
    return { message, fault };
  };
  const first = check(words);
  if (!first.fault) return first.message || (guards.words ? null : SILENCE);

  if (line.open && guards.askAgain && first.fault.kind !== 'limit-guess') {
    const notice = `${decidedMove(move.play, move.table)} Your last message ${first.fault.why}, so it was not sent. Reply again with that move and a new message.`;
    const again = readReply(await line.ask(compose({ notice })), wordsIn);
    const second = again instanceof Unusable ? undefined : check(again);
    if (second?.message && !second.fault) return second.message;
  }
  log('plain-sentence', "The model's words could not be used, so code worded the move.");
  return null;
}

/** The message without each of its sentences in turn. A sentence with a figure may be the offer, and stays. */
function shortenings(message: string): string[] {
  const sentences = sentencesOf(message);
  if (sentences.length < SHORTENED.fromSentences || sentences.length > SHORTENED.toSentences) return [];
  return sentences.flatMap((sentence, at) =>
    /\d/.test(sentence) ? [] : sentences.toSpliced(at, 1).join(' '),
  );
}
