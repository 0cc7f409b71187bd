import { formatMoney } from '../../../shared/price/money.ts';
import { MAX_TEXT_LENGTH } from '../../../shared/protocol/limits.ts';
import type { Log } from '../guards/interventions.ts';
import type { Play } from '../guards/stance.ts';
import { faultIn, type Speech } from '../guards/words.ts';
import { readReply, Unusable, type Compose } from './ask.ts';
import type { Line } from './line.ts';
import { formOrSpeech } from './proposal.ts';
import { clip } from './text.ts';

/** Tells a model which move its words are for. */
export function decidedMove({ action, priceCents }: Play, to: string): string {
  const price = priceCents === null ? '' : ` ${formatMoney(priceCents)}`;
  return `Your move to ${to} is decided: ${action}${price}.`;
}

export function wordsIn(text: string): Pick<Speech, 'message' | 'note'> | Unusable {
  const reply = formOrSpeech(text);
  if (reply instanceof Unusable) return reply;
  return typeof reply === 'string'
    ? { message: reply, note: '' }
    : { message: reply.message, note: reply.note };
}

/** The model's words for a move, if they pass the word guards at the first or the second try. */
export async function soundWords(
  line: Line,
  compose: Compose,
  speech: Speech,
  log: Log,
): Promise<string | null> {
  const check = (spoken: Speech) => {
    const message = clip(spoken.message, MAX_TEXT_LENGTH);
    const fault = faultIn({ ...spoken, message }, line.settings.guards);
    if (fault) log(fault.kind, `The message ${fault.why}, so it was not sent.`);
    return { message, fault };
  };
  const first = check(speech);
  if (!first.fault) return first.message || null;

  if (line.open) {
    const notice = `${decidedMove(speech.play, speech.table.to)} Your last message ${first.fault.why}, so it was not sent. Reply again with that move and a new message.`;
    const again = readReply(await line.ask(compose({ notice })), wordsIn);
    const second =
      again instanceof Unusable ? undefined : check({ ...speech, ...again, earlierNote: speech.note });
    if (second?.message && !second.fault) return second.message;
  }
  log('plain-sentence', "The model's words could not be used, so code worded the move.");
  return null;
}
