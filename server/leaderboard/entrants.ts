import type { SeatKind } from '../../shared/protocol/match.ts';
import type { Entrant, Means, Rating } from '../../shared/protocol/ratings.ts';
import { isServerAgent } from '../../shared/engine/state.ts';
import { calibratedResults } from '../../shared/ratings/calibration.ts';
import { marginOf } from '../../shared/ratings/scale.ts';
import { ANCHORS } from '../../shared/ratings/season.ts';
import type { Database } from '../db/database.ts';
import type { Entry, Standing } from '../generated/sqlite/client.ts';
import { SIGMA_TERM } from '../ratings/terms.ts';

/** Who these entrants are. Hidden and erased players are left out. */
export async function entrantsById(
  { prisma }: Database,
  wanted: Pick<Entry, 'entrantId' | 'kind'>[],
): Promise<Map<string, Entrant>> {
  const ids = { in: wanted.map(({ entrantId }) => entrantId) };
  const [players, agents] = await Promise.all([
    prisma.player.findMany({ where: { id: ids }, select: { id: true, name: true, hidden: true } }),
    prisma.agentEntry.findMany({ where: { entrantId: ids } }),
  ]);
  const entrants = new Map<string, Entrant>();
  for (const { entrantId: id, ...entry } of wanted) {
    const kind = entry.kind as SeatKind;
    const player = players.find((candidate) => candidate.id === id);
    if (isServerAgent(kind)) {
      const { name = id, settings } = agents.find(({ entrantId }) => entrantId === id) ?? {};
      entrants.set(id, {
        id,
        name,
        kind,
        ...(ANCHORS.includes(id) && { anchor: true }),
        ...(settings && { settings }),
      });
    } else if (player && !player.hidden) {
      entrants.set(id, { id, name: player.name, kind });
    }
  }
  return entrants;
}

export const readSigma = async ({ prisma }: Database): Promise<number> =>
  (await prisma.ratingTerm.findUniqueOrThrow({ where: { name: SIGMA_TERM } })).value;

export function intervalOf(
  { entrantId, rating, results }: Pick<Entry, 'entrantId' | 'rating' | 'results'>,
  sigma: number,
) {
  const margin = marginOf(results + calibratedResults(entrantId), sigma);
  return { value: rating, low: rating - margin, high: rating + margin };
}

export const ratingOf = (entry: Entry, sigma: number): Rating => ({
  ...intervalOf(entry, sigma),
  matches: entry.results,
  provisional: entry.provisional,
});

export function meansOf(standing: Standing): Means {
  const { matches, deals, breaches, buyerMatches, buyerSum, sellerSum, meanScore, meanGlobal } = standing;
  const mean = (sum: number, count: number) => (count > 0 ? sum / count : null);
  return {
    matches,
    dealRate: deals / matches,
    breachRate: breaches / matches,
    meanScore,
    scores: {
      global: meanGlobal,
      buyer: mean(buyerSum, buyerMatches),
      seller: mean(sellerSum, matches - buyerMatches),
    },
  };
}
