export const DAY_MS = 24 * 60 * 60 * 1000;

/** The UTC date of a time, as in "2027-01-31". */
export const dayOf = (ms: number): string => new Date(ms).toISOString().slice(0, 10);
