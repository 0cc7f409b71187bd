import { briefingOf } from '../catalog/briefing.ts';
import type { Briefing } from '../protocol/briefing.ts';
import type { MatchState } from './state.ts';
import { seesSecrets } from './view.ts';

/** The words of a match, with only those private briefs that this viewer may read. */
export function briefing(state: MatchState, viewer: string): Briefing {
  const { seats, words } = state.setup;
  const readable = seats
    .map(({ seat }) => seat)
    .filter((seat) => seat === viewer || seesSecrets(state, viewer));
  if (!words) return briefingOf(state.setup, readable);
  return { ...words, briefs: words.briefs.filter(({ seat }) => readable.includes(seat)) };
}
