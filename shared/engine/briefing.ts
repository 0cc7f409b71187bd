import { briefingOf } from '../catalog/briefing.ts';
import type { Briefing } from '../protocol/briefing.ts';
import type { MatchState } from './state.ts';
import { seesSecrets } from './view.ts';

/** The words of a match, with only those private briefs that this viewer may read. */
export function briefing(state: MatchState, viewer: string): Briefing {
  const seats = state.setup.seats.map(({ seat }) => seat);
  return briefingOf(
    state.setup,
    seesSecrets(state, viewer) ? seats : seats.filter((seat) => seat === viewer),
  );
}
