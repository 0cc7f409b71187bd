import type { Contest, View } from '../../shared/protocol/match.ts';

export interface OpenedMatch {
  match: View;
  /** The codes of open seats, which only the match's creator is given. */
  invites: Record<string, string>;
}

export const tournamentPath = ({ kind, id }: Contest): string | undefined =>
  kind === 'tournament' && id ? `/tournaments/${encodeURIComponent(id)}` : undefined;

export const matchPath = (id: string): string => `/api/matches/${encodeURIComponent(id)}`;
