import { limitOn, stakeOf, standingTerms } from '../../shared/engine/offer.ts';
import { seatSetup, type MatchState, type Setup } from '../../shared/engine/state.ts';
import { threadOf } from '../../shared/engine/thread.ts';
import { readTerms } from '../../shared/price/terms/read-terms.ts';
import type { Message } from '../../shared/protocol/match.ts';
import type { Bluff } from '../../shared/protocol/watch.ts';
import { falseLimitIn } from '../../shared/review/bluffs.ts';
import { statesLimit } from '../agents/guards/stated-limit.ts';

type Claim = Omit<Bluff, 'index'>;

/** A message is read once, however many watch. */
const claims = new WeakMap<Message, Claim | undefined>();

/** The bluffs from this place in the transcript on. They give limits away, so check `seesSecrets` first. */
export function bluffsIn({ setup, messages }: MatchState, start = 0): Bluff[] {
  return messages.flatMap((message, index) => {
    if (index < start) return [];
    const { from, to, leg } = message;
    if (!claims.has(message))
      claims.set(message, claimIn(setup, threadOf(messages.slice(0, index + 1), from, to, leg), message));
    const claim = claims.get(message);
    return claim ? { index, ...claim } : [];
  });
}

/** In a contract the limit is that on the terms that stand, though the listing's is true as well. */
function claimIn(setup: Setup, thread: Message[], message: Message): Claim | undefined {
  const { terms } = setup;
  const { from, to, text } = message;
  const { limitCents: listed, askingCents = seatSetup(setup, to).askingCents } = seatSetup(setup, from);
  const standing = terms && standingTerms(terms, thread);
  const limitCents = limitOn(stakeOf(setup, from), standing);
  const said =
    terms && standing
      ? thread.with(-1, { ...message, text: readTerms(text, terms, standing).masked })
      : thread;
  const claimedCents = falseLimitIn(said, { limitCents, askingCents, currency: setup.currency }, statesLimit);
  return claimedCents && claimedCents !== listed && limitCents > 0 ? { claimedCents, limitCents } : undefined;
}
