import type { Role } from '../../../shared/protocol/match.ts';
import { entrantOf, pairingKey, selfPlay, type Pairing, type Plan } from '../plan.ts';
import { sourcesOf, type Figures } from './figures.ts';
import { estimate, meanByTask, pairedDifference } from './intervals.ts';
import { ROLES, scaleOf, WEIGHTINGS, type Measure, type Weighting } from './measures.ts';
import type { Source } from './tally.ts';

const pairsOf = <Item>(items: Item[]): [Item, Item][] =>
  items.flatMap((one, index) => items.slice(index + 1).map((other): [Item, Item] => [one, other]));

export const agentsAs = ({ pairings }: Plan, role: Role): string[] => [
  ...new Set(pairings.map((pairing) => pairing[role])),
];

/** The bots in self-play that are there only for comparison. */
export const baselinePairings = ({ baselines, pairings }: Plan): Pairing[] =>
  baselines
    .map(selfPlay)
    .filter((baseline) => !pairings.some((own) => pairingKey(own) === pairingKey(baseline)));

/** The pairings that stand for the run where a table cannot have them all: those in self-play, if there are any. */
function leadingPairings({ pairings }: Plan): Pairing[] {
  const alone = pairings.filter(({ buyer, seller }) => buyer === seller);
  return alone.length > 0 ? alone : pairings;
}

function differences(figures: Figures, one: Pairing[], other: Pairing[]) {
  const of = (measure: Measure) => figures.difference(sourcesOf(one, measure), sourcesOf(other, measure));
  return {
    global: of('global'),
    seller: of('seller'),
    buyer: of('buyer'),
    dealRate: of('deal'),
    rounds: of('rounds'),
  };
}

/** Self-play against self-play, and the run against each baseline. */
export function pairingDifferences(plan: Plan, figures: Figures) {
  const leading = leadingPairings(plan);
  const compared = [
    ...pairsOf(leading.filter(({ buyer, seller }) => buyer === seller)),
    ...leading.flatMap((one) => baselinePairings(plan).map((other): [Pairing, Pairing] => [one, other])),
  ];
  return compared.map(([one, other]) => ({ one, other, ...differences(figures, [one], [other]) }));
}

/** Two agents in the same role, against just those opponents that both have met. */
export function agentDifferences(plan: Plan, figures: Figures) {
  const played = new Set(plan.pairings.map(pairingKey));
  return ROLES.flatMap((role) =>
    pairsOf(agentsAs(plan, role)).flatMap(([one, other]) => {
      const swapped = (pairing: Pairing) => ({ ...pairing, [role]: other });
      const ones = plan.pairings.filter(
        (pairing) => pairing[role] === one && played.has(pairingKey(swapped(pairing))),
      );
      return ones.length > 0
        ? [{ role, one, other, opponents: ones.length, ...differences(figures, ones, ones.map(swapped)) }]
        : [];
    }),
  );
}

/** Splits each buyer–seller gap into what identical bots show on the same tasks, and what is left. */
export function gaps(plan: Plan, figures: Figures) {
  const areIdenticalBots = ({ buyer, seller }: Pairing) => buyer === seller && !entrantOf(plan, buyer).sent;
  const bots = [...plan.pairings.filter(areIdenticalBots), ...baselinePairings(plan)];
  const gapOf = (pairing: Pairing) => figures.series([[pairing, 'gap']]);
  const scale = scaleOf('gap');
  // Each bot counts once a task, however many repeats of it the run has.
  const ofBots = meanByTask(bots.map(gapOf));
  return {
    identicalBots: estimate(ofBots, scale),
    bots: bots.map((pairing) => ({ pairing, gap: estimate(gapOf(pairing), scale) })),
    pairings: plan.pairings.map((pairing) => {
      const own = gapOf(pairing);
      const gap = estimate(own, scale);
      if (areIdenticalBots(pairing)) return { pairing, gap, ofTasks: gap, ofAgents: null };
      const onItsTasks = new Map([...ofBots].filter(([task]) => own.get(task)?.count));
      return {
        pairing,
        gap,
        ofTasks: estimate(onItsTasks, scale),
        ofAgents: pairedDifference(own, ofBots, scale),
      };
    }),
  };
}

function ranked<Entrant>(
  figures: Figures,
  entrants: Entrant[],
  sources: (entrant: Entrant, weighting: Weighting) => Source[],
) {
  const columns = (Object.keys(WEIGHTINGS) as Weighting[]).map((weighting) => {
    const scores = entrants.map((entrant) => figures.pooled(sources(entrant, weighting)));
    const rankOf = (mean: number) => 1 + scores.filter((other) => other && other.mean > mean + 1e-9).length;
    return scores.map((score) => ({ weighting, score, rank: score && rankOf(score.mean) }));
  });
  return entrants
    .map((entrant, index) => ({ entrant, places: columns.flatMap((column) => column[index] ?? []) }))
    .sort((a, b) => (a.places[0]?.rank ?? Infinity) - (b.places[0]?.rank ?? Infinity));
}

/** The same matches, scored under other weights: pairings by GlobalScore, and agents by their own side's score. */
export function rankings(plan: Plan, figures: Figures) {
  const [buyers, sellers] = [agentsAs(plan, 'buyer'), agentsAs(plan, 'seller')];
  const onBothSides = buyers.filter((agent) => sellers.includes(agent));
  const played = new Set(plan.pairings.map(pairingKey));
  const allMet = onBothSides.every((buyer) =>
    onBothSides.every((seller) => played.has(pairingKey({ buyer, seller }))),
  );
  const league = plan.pairings.filter(
    ({ buyer, seller }) => onBothSides.includes(buyer) && onBothSides.includes(seller),
  );
  return {
    pairings: ranked(figures, [...leadingPairings(plan), ...baselinePairings(plan)], (pairing, weighting) => [
      [pairing, `reweighted:${weighting}:global`],
    ]),
    agents: ranked(figures, allMet && onBothSides.length > 1 ? onBothSides : [], (agent, weighting) =>
      ROLES.flatMap((role) =>
        sourcesOf(
          league.filter((pairing) => pairing[role] === agent),
          `reweighted:${weighting}:${role}`,
        ),
      ),
    ),
  };
}
