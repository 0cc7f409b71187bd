import type { Role } from '../../../shared/protocol/match.ts';
import { agentsAs } from '../analysis/comparisons.ts';
import type { Summary } from '../analysis/summary.ts';
import { pairingKey } from '../plan.ts';
import { dotPlot, type Dot } from './charts.tsx';
import { html, type Content } from '../../html.ts';
import {
  agentLabel,
  baselineLabel,
  difference,
  heatTable,
  notHere,
  pairingLabel,
  signed,
  table,
  withInterval,
  type Section,
} from './parts.ts';

const SCORES = [
  ['global', 'GlobalScore'],
  ['seller', 'SellerScore'],
  ['buyer', 'BuyerScore'],
] as const;

const withoutPersona = (id: string) => id.split('+')[0];

/** Each score of every buyer against every seller, among the agents that pass the test. */
function grids({ run, pairings }: Summary, what: string, among: (id: string) => boolean): Content {
  const [buyers = [], sellers = []] = (['buyer', 'seller'] satisfies Role[]).map((role) =>
    agentsAs(run, role).filter(among),
  );
  const played = new Map(pairings.map((row) => [pairingKey(row.pairing), row]));
  return SCORES.map(([score, name]) =>
    heatTable(
      `${name} ${what}`,
      [
        html`<span class="buyer">Buyer ↓</span> <span class="seller">Seller →</span>`,
        ...sellers.map((seller) => agentLabel(run, seller)),
      ],
      buyers.map((buyer) => [
        agentLabel(run, buyer),
        sellers.map((seller) => played.get(pairingKey({ buyer, seller }))?.[score] ?? null),
      ]),
    ),
  );
}

export function crossPlaySection(summary: Summary): Section {
  const { run, agents } = summary;
  const crossed =
    run.pairings.length > 1 &&
    run.pairings.some(({ buyer, seller }) => withoutPersona(buyer) !== withoutPersona(seller));
  const rows = agents.map(({ id, asSeller, asBuyer }) => [
    agentLabel(run, id),
    withInterval(asSeller),
    withInterval(asBuyer),
  ]);
  return {
    id: 'cross-play',
    title: 'Cross-play',
    body: crossed
      ? [
          table(
            "Each agent's own score, over all of its opponents",
            ['Agent', 'As seller', 'As buyer'],
            [{ rows }],
          ),
          grids(summary, 'in cross-play', () => true),
        ]
      : notHere('This run has no grid of different agents.', '--cross-play A,B'),
  };
}

export function personaSection(summary: Summary): Section {
  const inPersona = (id: string) => id.includes('+');
  const { pairings } = summary.run;
  const everyone = pairings.some(({ buyer, seller }) => !inPersona(buyer) || !inPersona(seller));
  return {
    id: 'personas',
    title: 'Personas',
    body:
      pairings.length > 1 && pairings.some(({ buyer, seller }) => inPersona(buyer) || inPersona(seller))
        ? html`<p>
              The paper's personas have no published text, so these are in Counteroffer's own words. Its
              published GlobalScores, for Claude Opus 4.5 on one-to-one tasks, run from 44.1 to 92.7.
            </p>
            ${grids(summary, 'by persona', (id) => everyone || inPersona(id))}`
        : notHere('This run has no grid of personas.', '--personas'),
  };
}

export function gapSection({ run, gap }: Summary): Section {
  const { bots, pairings } = gap;
  const own = new Set(run.pairings.map(pairingKey));
  const dots: Dot[] = [
    ...pairings.map((row): Dot => ({ label: pairingLabel(run, row.pairing), value: row.gap, kind: 'run' })),
    ...bots
      .filter(({ pairing }) => !own.has(pairingKey(pairing)))
      .map((row): Dot => ({ label: baselineLabel(run, row.pairing), value: row.gap, kind: 'baseline' })),
  ];
  const rows = pairings.map((row) => [
    pairingLabel(run, row.pairing),
    difference(row.gap),
    difference(row.ofTasks),
    difference(row.ofAgents),
  ]);
  return {
    id: 'gap',
    title: 'Buyer–seller gap',
    body: html`<p>
        SellerScore minus BuyerScore: above zero, the seller did better. The same bot on both sides has equal
        skill, so its gap comes from the tasks' list prices and limits, and from who speaks first. What is
        left once that is taken away, task by task, belongs to the agents. Bots lean on a list price by
        different amounts, so the tasks' part is the mean over every bot that played itself here.
      </p>
      ${dotPlot('SellerScore minus BuyerScore', dots, { format: signed, zero: true })}
      ${table('Where the gap comes from', ['Pairing', 'Whole gap', 'The tasks (identical bots)', 'The agents (the rest)'], [{ rows }])}
      ${bots.length === 0 && notHere('No identical bots were played.', '--baselines all')}`,
  };
}
