import { SeatKind } from '../../shared/protocol/match.ts';
import { CALIBRATED_BOTS } from '../../shared/ratings/calibration.ts';
import type { Fit, Skill } from '../../shared/ratings/evidence.ts';
import { CELLS, type Cell } from '../../shared/ratings/season.ts';
import type { Write } from '../db/group-commit.ts';
import { setTerm } from '../db/rating-writes.ts';

// The names under which a fit's terms are stored.

export const SIGMA_TERM = 'sigma';

export const parTerm = ({ scenario, role }: Cell): string => `par ${scenario} ${role}`;

/** What an entrant starts from: its kind's terms, unless it is a bot with evidence of its own. */
export function startTerms(kind: SeatKind, entrantId = ''): Record<keyof Skill, string> {
  const owner = CALIBRATED_BOTS.includes(entrantId) ? entrantId : kind;
  return { rating: `rating ${owner}`, ease: `ease ${owner}` };
}

/** To a tenth of a point, so that a refit need not rewrite everyone whom it has barely moved. */
export const stored = ({ rating, ease }: Skill): Skill => ({
  rating: Math.round(rating * 10) / 10,
  ease: Math.round(ease * 10_000) / 10_000,
});

export function termWrites({ sigma, pars, skillOf }: Fit): Write[] {
  const start = (kind: SeatKind, entrantId?: string) => {
    const [names, skill] = [startTerms(kind, entrantId), stored(skillOf(kind, entrantId))];
    return [setTerm(names.rating, skill.rating), setTerm(names.ease, skill.ease)];
  };
  return [
    setTerm(SIGMA_TERM, sigma),
    ...CELLS.map((cell, index) => setTerm(parTerm(cell), pars[index]!)),
    ...SeatKind.options.flatMap((kind) => start(kind)),
    ...CALIBRATED_BOTS.flatMap((id) => start('bot', id)),
  ];
}
