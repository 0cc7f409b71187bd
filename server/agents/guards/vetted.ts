import { sentencesOf } from '../bots/speech/hear.ts';
import type { FullPlay } from './contract.ts';
import { losesStrings, plainPart } from './plain-talk.ts';
import type { Guards } from './switches.ts';
import { faultInWords, termReadings } from './term-words.ts';
import type { Fault, Speech } from './words.ts';

/** What may be sent of a message, or why none of it may. */
type Vetted = { text: string; shortened: boolean; fault?: undefined } | { fault: Fault };

const NOT_PLAIN: Fault = {
  kind: 'stated-limit',
  why: 'did not put the move in a short, plain English sentence of its own',
};

/** All the checks on words. Like each of them, it is never given the true limit. */
export function vetted(speech: Speech & { play: FullPlay }, guards: Guards): Vetted {
  const { message, table, play } = speech;
  const fault = faultInWords(speech, guards);
  if (fault) return { fault };
  if (!guards.statedLimit || message === '') return { text: message, shortened: false };

  const text = plainPart(speech, termReadings(table));
  const shortened = text !== sentencesOf(message).join(' ');
  // What is left must still agree with the move.
  const isChanged = () =>
    play.conditional ||
    (play.priceCents !== null && losesStrings(message, text)) ||
    faultInWords({ ...speech, message: text }, guards);
  const isLost = text === '' || (shortened && isChanged());
  return isLost ? { fault: NOT_PLAIN } : { text, shortened };
}
