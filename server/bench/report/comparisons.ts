import { CONTRACT_WEIGHTINGS, WEIGHTINGS } from '../analysis/measures.ts';
import type { Summary } from '../analysis/summary.ts';
import { counted } from '../format.ts';
import { pairingKey, playsContracts, type Pairing } from '../plan.ts';
import { rankChart } from './charts.tsx';
import { html, type Content } from '../../html.ts';
import {
  agentLabel,
  baselineLabel,
  difference,
  notHere,
  pairingLabel,
  signed,
  table,
  withInterval,
  type Section,
} from './parts.ts';

const COLUMNS = ['Global', 'Seller', 'Buyer', 'Deals (% points)', 'Rounds'];

type Differences = Pick<
  Summary['differences']['pairings'][number],
  'global' | 'seller' | 'buyer' | 'dealRate' | 'rounds'
>;

const cells = ({ global, seller, buyer, dealRate, rounds }: Differences) => [
  ...[global, seller, buyer].map((score) => difference(score)),
  difference(dealRate, (rate) => signed(rate * 100)),
  difference(rounds),
];

const isBaseline = ({ baselines }: Summary, pairing: Pairing) =>
  baselines.some((row) => pairingKey(row.pairing) === pairingKey(pairing));

const labelOf = (summary: Summary, pairing: Pairing) =>
  (isBaseline(summary, pairing) ? baselineLabel : pairingLabel)(summary.run, pairing);

export function differenceSection(summary: Summary): Section {
  const { run, differences } = summary;
  const versus = (one: Content, other: Content) => html`${one}<span class="sub">minus ${other}</span>`;
  const inRole = (role: string) => ({
    heading: `As ${role}`,
    rows: differences.agents
      .filter((row) => row.role === role)
      .map((row) => [
        versus(
          agentLabel(run, row.one),
          html`${agentLabel(run, row.other)}, against ${counted(row.opponents, 'opponent')}`,
        ),
        ...cells(row),
      ]),
  });
  const rows = differences.pairings.map((row) => [
    versus(pairingLabel(run, row.one, ''), html`${agentLabel(run, row.other.buyer)} against itself`),
    ...cells(row),
  ]);
  return {
    id: 'differences',
    title: 'Paired differences',
    body: html`<p>
        Every pairing met the same tasks and limits, so differences are taken task by task. That is sharper
        than asking whether two intervals overlap. A difference is in <strong>bold</strong> where its 95%
        interval leaves out zero. Nothing is corrected for the number of comparisons: one in twenty can be
        bold by chance.
      </p>
      ${differences.agents.length > 0 ? table('Between agents, in the same role', ['Agents', ...COLUMNS], [inRole('seller'), inRole('buyer')]) : notHere('No two agents played the same role against the same opponent.', '--cross-play A,B')}
      ${rows.length > 0 && table('Between pairings', ['Pairings', ...COLUMNS], [{ rows }])}`,
  };
}

type Places = Summary['rankings']['pairings'][number]['places'];

function ranking(
  { run }: Summary,
  what: string,
  entrants: { label: Content; places: Places; baseline?: boolean }[],
): Content {
  const lines = entrants.filter(({ places }) => places.every(({ rank }) => rank));
  const weightings = Object.values(playsContracts(run) ? CONTRACT_WEIGHTINGS : WEIGHTINGS);
  const moved = lines.filter(({ places }) => new Set(places.map(({ rank }) => rank)).size > 1).length;
  const heads = weightings.map(
    ({ label, weights: { deal, quality, efficiency, failure, discount } }) =>
      html`${label}<span class="sub">${deal}/${quality}/${efficiency}/${failure}, ${discount}</span>`,
  );
  return [
    lines.length > 1 &&
      rankChart(
        `${what}: ${moved === 0 ? 'the order holds under every weighting' : `${moved} of ${lines.length} change place`}`,
        weightings.map(({ label }) => label),
        lines.map(({ label, places, baseline }) => ({
          label,
          ranks: places.map(({ rank }) => rank ?? 0),
          muted: baseline,
        })),
      ),
    table(
      `${what} under each weighting`,
      ['Entrant', ...heads],
      [
        {
          rows: lines.map(({ label, places }) => [label, ...places.map(({ score }) => withInterval(score))]),
        },
      ],
    ),
  ];
}

export function weightsSection(summary: Summary): Section {
  const { pairings, agents } = summary.rankings;
  return {
    id: 'weights',
    title: 'Weights',
    body: html`<p>
        The score's weights are a choice. Here the same matches are scored again under others, given as
        deal/split/efficiency/failure and then the discount for each round.
      </p>
      ${ranking(
        summary,
        'Pairings by GlobalScore',
        pairings.map(({ entrant, places }) => ({
          label: labelOf(summary, entrant),
          places,
          baseline: isBaseline(summary, entrant),
        })),
      )}
      ${
        agents.length > 0
          ? ranking(
              summary,
              "Agents by their own side's score",
              agents.map(({ entrant, places }) => ({ label: agentLabel(summary.run, entrant), places })),
            )
          : notHere(
              'Ranking agents by their own scores needs each to meet each on both sides.',
              '--cross-play A,B',
            )
      }`,
  };
}
