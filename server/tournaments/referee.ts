import type { Decision } from '../../shared/engine/decide.ts';
import { decideReveal } from '../../shared/engine/lifecycle.ts';
import type { MatchState } from '../../shared/engine/state.ts';
import { roleOf } from '../../shared/engine/thread.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import { NO_SHOWS_ALLOWED } from '../../shared/tournaments/limits.ts';
import { isOut, isStruck, roleIn } from '../../shared/tournaments/meetings.ts';
import { releaseTournamentMatch } from '../db/tournament-writes.ts';
import type { Matches } from '../matches/matches.ts';
import type { Tournament } from './tournament.ts';

// The rules that reach into a tournament's matches. Each follows from stored state, so a restart applies it again.

/** Ends a match that no longer counts, or one in which a fault is keeping a player waiting. */
export function decideIntervention(tournament: Tournament, state: MatchState, at: number): Decision {
  const { setup, status } = state;
  if (status === 'ended') return [];
  if (tournament.state.status === 'finished') return [{ type: 'voided', at, cause: 'cancelled' }];
  const [game] = tournament.boardOf(setup.id);
  const gone = setup.seats.find(({ seat }) => isOut(tournament.field, game[roleOf(seat)], game.round));
  if (gone) return [{ type: 'left', at, seat: gone.seat, cause: 'walked-away' }];
  const keepsWaiting = status === 'paused' && tournament.playersIn(game).length > 0;
  return keepsWaiting ? [{ type: 'voided', at, cause: 'agent-fault' }] : [];
}

/** Releases each held match whose board has no game left to play. */
export async function releaseReveals(tournament: Tournament, matches: Matches): Promise<void> {
  const isOver = (matchId: string) =>
    tournament.state.status === 'finished' ||
    tournament
      .boardOf(matchId)
      .every((game) => tournament.results.has(game.key) || isStruck(tournament.field, game));
  const release = async (matchId: string) => {
    const writes = [releaseTournamentMatch(matchId)];
    const change = await matches.change(matchId, ({ state }, at) => decideReveal(state, at), { writes });
    if (!isRefusal(change)) tournament.held.delete(matchId);
  };
  await Promise.all([...tournament.held].filter(isOver).map(release));
}

/** The entrants of this match who have now failed to appear too many times in a row. */
export function noShowsIn(tournament: Tournament, matchId: string): number[] {
  const [game] = tournament.boardOf(matchId);
  const absent = [game.buyer, game.seller].filter(
    (entrant) => tournament.results.get(game.key)?.[roleIn(game, entrant)].absent,
  );
  return absent.filter((entrant) => absencesInARow(tournament, entrant) >= NO_SHOWS_ALLOWED);
}

function absencesInARow(tournament: Tournament, entrant: number): number {
  let absences = 0;
  for (const result of [...tournament.results.values()].reverse()) {
    const [game] = tournament.boardOf(result.matchId);
    const side = result[roleIn(game, entrant)];
    // A match that the other side forfeited says nothing of this one.
    if (![game.buyer, game.seller].includes(entrant) || !side.ending) continue;
    if (!side.absent) break;
    absences++;
  }
  return absences;
}
