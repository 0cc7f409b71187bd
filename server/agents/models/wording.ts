import { MAX_TEXT_LENGTH } from '../../../shared/protocol/limits.ts';
import type { Situation } from '../agent.ts';
import type { FullPlay } from '../guards/contract.ts';
import type { Log } from '../guards/interventions.ts';
import { sayableIn } from '../guards/stray-figure.ts';
import { guardsIn } from '../guards/switches.ts';
import { vetted } from '../guards/vetted.ts';
import type { Speech } from '../guards/words.ts';
import { readReply, Unusable, type Compose } from './ask.ts';
import type { Line } from './line.ts';
import { priceAndTerms } from './prompt/contract.ts';
import { formOrSpeech } from './proposal.ts';
import { clip, SILENCE } from './text.ts';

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
    const verdict = vetted({ ...speech, message, secrets }, guards);
    if (verdict.fault) log(verdict.fault.kind, `The message ${verdict.fault.why}, so it was not sent.`);
    else if (verdict.shortened)
      log('sentence-left-out', 'Some words were not known to be harmless, so they were left out.');
    return verdict;
  };
  const first = check(words);
  if (!first.fault && (first.text || !guards.words)) return first.text || SILENCE;

  if (first.fault && line.open && guards.askAgain && first.fault.kind !== 'limit-guess') {
    const notice = `${decidedMove(move.play, move.table)} Your last message ${first.fault.why}, so it was not sent. Reply again with that move and a new message.`;
    const again = readReply(await line.ask(compose({ notice })), wordsIn);
    const second = again instanceof Unusable ? undefined : check(again);
    if (second && !second.fault && second.text) return second.text;
  }
  log('plain-sentence', 'The model gave no words that could be used, so code worded the move.');
  return null;
}
