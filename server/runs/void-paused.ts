import { decideVoid } from '../../shared/engine/organiser.ts';
import type { Matches } from '../matches/matches.ts';

/** Gives up on a match that a provider's fault has paused, where nobody is there to retry it. */
export const voidIfPaused = (matches: Matches, id: string) =>
  matches.change(id, ({ state }, at) =>
    state.status === 'paused' ? decideVoid(state, 'agent-fault', at) : [],
  );
