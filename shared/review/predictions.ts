import type { View } from '../protocol/match.ts';

type Shape = Pick<View, 'mode' | 'legs'>;

const OPEN_ROUNDS = 3;

/** Only a match with one thread and one leg has one price to guess. */
export const isPredictable = ({ mode, legs }: Shape): boolean => mode === 'single' && legs === 1;

/** A short match is well under way sooner. */
export const lastPredictionRound = (maxRounds: number): number =>
  Math.min(OPEN_ROUNDS, Math.ceil(maxRounds / 4));

/** Not before the start, since whoever predicted could then take a seat. */
export const takesPredictions = (match: Shape & Pick<View, 'status' | 'round' | 'maxRounds'>): boolean =>
  isPredictable(match) &&
  (match.status === 'playing' || match.status === 'paused') &&
  match.round <= lastPredictionRound(match.maxRounds);
