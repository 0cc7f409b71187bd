import { briefing } from '../../../shared/engine/briefing.ts';
import { SPECTATOR, type MatchState } from '../../../shared/engine/state.ts';
import { view } from '../../../shared/engine/view.ts';
import type { Outcome, Role, SeatView, View } from '../../../shared/protocol/match.ts';
import { isRefusal, refuse, type Refusal } from '../../../shared/protocol/refusal.ts';
import type { MatchRecord } from '../../../shared/protocol/watch.ts';
import { isPublic } from '../../matches/actions.ts';
import type { Matches } from '../../matches/matches.ts';
import { bluffsIn } from '../bluffs.ts';

/** One answer for every case, so that it does not tell a private match from a missing one. */
const NOT_PUBLISHED = refuse(
  'not-found',
  'There is no such replay. Only a public match has one, once it has ended and its limits are revealed.',
);

export const isPublished = (state: MatchState): boolean =>
  state.status === 'ended' && !state.held && isPublic(state);

export type FinishedRecord = MatchRecord & { match: { outcome: Outcome } };

/** The same for whoever asks. The preview, the card, the replay and both downloads are made from this alone. */
export async function findRecord(matches: Matches, id: string): Promise<FinishedRecord | Refusal> {
  const match = await matches.find(id);
  if (isRefusal(match) || !isPublished(match.state)) return NOT_PUBLISHED;
  const { state, names } = match;
  return {
    match: view(state, SPECTATOR, names) as FinishedRecord['match'],
    briefing: briefing(state, SPECTATOR),
    bluffs: bluffsIn(state),
    startedAt: new Date(state.setup.createdAt).toISOString(),
  };
}

export const KINDS: Record<SeatView['kind'], string> = {
  human: 'person',
  undisclosed: 'undisclosed',
  bot: 'bot',
  model: 'model',
  remote: 'someone’s own agent',
};

/** Those who made the deal or, with none, the whole side. */
export const partiesOf = ({ seats, outcome }: View, role: Role): SeatView[] =>
  seats.filter((seat) => seat.role === role && seat.seat === (outcome?.[role] ?? seat.seat));
