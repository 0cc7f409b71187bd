import type { Log } from '../guards/interventions.ts';
import { afterThoughts, parseJson } from './form.ts';
import type { Line } from './line.ts';
import type { PromptOptions } from './prompt/compose.ts';
import type { Completion, Flaw, Prompt } from './providers/provider.ts';
import { RETRY_CAP_FACTOR } from './tariff.ts';

/** Why a reply cannot be used, as the end of "The reply …". It never quotes the reply. */
export class Unusable {
  constructor(
    readonly why: string,
    readonly flaw?: Flaw,
  ) {}
}

export type Compose = (options?: PromptOptions) => Prompt;

const FLAWS: Record<Flaw, string> = {
  refused: 'was refused by the model or its provider',
  'cut-off': 'was cut off',
  'context-full': "did not fit the model's context",
  schema: 'was not in the form asked for',
  empty: 'was empty',
};

const flawed = (flaw: Flaw) => new Unusable(FLAWS[flaw], flaw);

/** Gives `read` the reply's text, without any thinking. */
export function readReply<Value>(
  { text, flaw }: Completion,
  read: (text: string) => Value | Unusable,
): Value | Unusable {
  if (flaw) return flawed(flaw);
  // A think tag inside a JSON string is only a word.
  const said = parseJson(text) === undefined ? afterThoughts(text) : text.trim();
  if (said === null) return flawed('cut-off');
  return said === '' ? flawed('empty') : read(said);
}

/** Asks, and if the reply is unusable asks once more, in the way most likely to mend it. */
export async function askTwice<Value>(
  line: Line,
  compose: Compose,
  read: (text: string) => Value | Unusable,
  log: Log,
): Promise<Value | Unusable> {
  const first = readReply(await line.ask(compose()), read);
  if (!(first instanceof Unusable) || !line.open || !line.settings.guards.askAgain) return first;

  const { why, flaw } = first;
  const bare = flaw === 'refused' || flaw === 'context-full';
  const prompt = compose(bare ? { bare } : { notice: `Your last reply ${why}. Reply again, as instructed.` });
  const maxTokens = line.settings.request.maxTokens * (flaw === 'cut-off' ? RETRY_CAP_FACTOR : 1);
  log('asked-again', `The first reply ${why}, so the model was asked again.`);
  return readReply(await line.ask(prompt, maxTokens), read);
}
