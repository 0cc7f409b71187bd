import type { View } from '../../shared/protocol/match.ts';

export interface OpenedMatch {
  match: View;
  /** The codes of open seats, which only the match's creator is given. */
  invites: Record<string, string>;
}

export const matchPath = (id: string): string => `/api/matches/${encodeURIComponent(id)}`;
