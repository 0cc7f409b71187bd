import type { RatedMatch, Rating } from '../../shared/protocol/ratings.ts';
import { ESTABLISHED } from '../../shared/ratings/season.ts';
import { counted, percent } from '../ui/words.ts';

export const signed = (change: number): string =>
  change === 0 ? '0' : `${change < 0 ? '−' : '+'}${Math.abs(change)}`;

/** The difference of the rounded figures, so that it agrees with them. */
export const changeIn = ({ before, after }: RatedMatch): number => Math.round(after) - Math.round(before);

export const margin = ({ low, high }: Pick<Rating, 'low' | 'high'>): string =>
  `±${Math.round((high - low) / 2)}`;

export const profilePath = (id: string): string => `/players/${encodeURIComponent(id)}`;

export const shareInWords = (share: number): string => percent(share).replace('-', '−');

export function untilRanked({ matches }: Rating): string {
  const left = ESTABLISHED.matches - matches;
  return left > 0
    ? `${counted(left, 'more ranked match', 'more ranked matches')} to earn a rank.`
    : `A rank needs both sides, ${ESTABLISHED.scenarios} scenarios and ${ESTABLISHED.opponents} counterparts.`;
}
