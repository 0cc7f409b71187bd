import { seatOf } from '../../shared/engine/lifecycle.ts';
import type { SeatedView } from '../../shared/engine/table.ts';
import type { Player } from '../../shared/protocol/api.ts';
import { isRefusal, refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import { findFor, NOT_SEATED, viewFor } from '../matches/actions.ts';
import type { Match } from '../matches/match-store.ts';
import type { Services } from '../services.ts';
import { isCoached } from './contests.ts';

/** A match from one player's seat. */
export interface Seated {
  match: Match;
  player: Player;
  view: SeatedView;
}

export function seatedIn(match: Match, player: Player): Seated | Refusal {
  if (!seatOf(match.state, player.id)) return NOT_SEATED;
  if (!isCoached(match.state.setup)) return refuse('forbidden', 'A match in a study has no coaching.');
  return { match, player, view: viewFor(match, player) as SeatedView };
}

export async function findSeated(
  { matches }: Services,
  id: string,
  player: Player,
): Promise<Seated | Refusal> {
  const match = await findFor(matches, id, player);
  return isRefusal(match) ? match : seatedIn(match, player);
}

/** Why a match cannot yet be reviewed or retried. Either would give the other side's limit away. */
export function checkRevealed({ view: { outcome, held } }: Seated): Refusal | undefined {
  if (!outcome) return refuse('invalid', 'The review opens when the match has ended.');
  if (held) return refuse('forbidden', 'The review and retries open when the limits are revealed.');
  return outcome.status === 'void'
    ? refuse('invalid', 'This match was called off, so it has no review.')
    : undefined;
}
