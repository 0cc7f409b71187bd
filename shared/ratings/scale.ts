export const CENTRE = 1500;
/** Rating points for the whole bargaining zone, so that 10 points are 1% of it. */
export const POINTS = 1000;
/** Every rating is held towards its kind's as if by this many matches. */
export const SHRINKAGE = 5;
/** The spread of one result, as a share of the zone, until there are enough to measure it. */
export const DEFAULT_SIGMA = 0.175;
/** What no number of matches removes: an entrant is not equally good against everyone. */
const MISFIT = 0.02;

/** Half the width of the 95% interval of a rating that rests on this many results. */
export const marginOf = (results: number, sigma: number): number =>
  1.96 * POINTS * Math.sqrt(sigma ** 2 / (results + SHRINKAGE) + MISFIT ** 2);
