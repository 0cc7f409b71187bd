import { distance } from 'fastest-levenshtein';

/** The three candidates most like a mistyped word; those that contain it come first. */
export function nearest(word: string, candidates: readonly string[]): string[] {
  const typed = word.toLowerCase();
  const remoteness = (candidate: string) =>
    distance(typed, candidate) - (candidate.includes(typed) ? 1000 : 0);
  return candidates
    .map((candidate) => ({ candidate, remoteness: remoteness(candidate.toLowerCase()) }))
    .sort((a, b) => a.remoteness - b.remoteness)
    .slice(0, 3)
    .map(({ candidate }) => candidate);
}
