import played from './calibration.json' with { type: 'json' };
import type { Observation } from './evidence.ts';
import { CELLS } from './season.ts';

// The bots' round robin, which every server starts from. `scripts/rating-calibration.ts` plays it.

/** A bot's mean share against another, by cell, each over `repeats` matches. */
export interface Calibration {
  repeats: number;
  shares: Record<string, Record<string, number[]>>;
}

const { repeats, shares }: Calibration = played;

export const CALIBRATED_BOTS = Object.keys(shares);

/** The number of results that an entrant has before any server's own. */
export const calibratedResults = (entrantId: string): number =>
  CALIBRATED_BOTS.includes(entrantId) ? (CALIBRATED_BOTS.length - 1) * CELLS.length * repeats : 0;

export const calibrationRows = (): Observation[] =>
  Object.entries(shares).flatMap(([entrantId, opponents]) =>
    Object.entries(opponents).flatMap(([opponentId, means]) =>
      CELLS.flatMap((cell, index) => {
        const pair = { entrantId, kind: 'bot', opponentId, opponentKind: 'bot' } as const;
        return Array<Observation>(repeats).fill({ ...pair, ...cell, share: means[index]! });
      }),
    ),
  );
