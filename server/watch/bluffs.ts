import { seatSetup, type MatchState } from '../../shared/engine/state.ts';
import { threadOf } from '../../shared/engine/thread.ts';
import type { Message } from '../../shared/protocol/match.ts';
import type { Bluff } from '../../shared/protocol/watch.ts';
import { falseLimitIn } from '../../shared/review/bluffs.ts';
import { statesLimit } from '../agents/guards/stated-limit.ts';

/** A message is read once, however many watch. */
const claims = new WeakMap<Message, number | undefined>();

/** The bluffs from this place in the transcript on. They give limits away, so check `seesSecrets` first. */
export function bluffsIn({ setup, messages }: MatchState, start = 0): Bluff[] {
  return messages.flatMap((message, index) => {
    if (index < start) return [];
    const { from, to, leg } = message;
    const { limitCents, askingCents = seatSetup(setup, to).askingCents } = seatSetup(setup, from);
    if (!claims.has(message)) {
      const thread = threadOf(messages.slice(0, index + 1), from, to, leg);
      claims.set(message, falseLimitIn(thread, { limitCents, askingCents }, statesLimit));
    }
    const claimedCents = claims.get(message);
    return claimedCents ? { index, claimedCents, limitCents } : [];
  });
}
