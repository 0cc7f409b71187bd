import type { Summary } from '../analysis/summary.ts';
import { whole } from '../format.ts';
import { PAPER } from '../paper.ts';
import { playsContracts, playsTheBenchmark } from '../plan.ts';
import { dotPlot, type Dot } from './charts.tsx';
import { html } from '../../html.ts';
import {
  baselineLabel,
  heatTable,
  MAIN_COLUMNS,
  mainCells,
  notHere,
  pairingLabel,
  percent,
  points,
  table,
  tag,
  withInterval,
  type Section,
} from './parts.ts';

const publishedLabel = (name: string) => html`${name}${tag('published')}`;

export function resultsSection({ run, pairings, baselines }: Summary): Section {
  const dots: Dot[] = [
    ...pairings.map(({ pairing, global }): Dot => ({
      label: pairingLabel(run, pairing),
      value: global,
      kind: 'run',
    })),
    ...baselines.map(({ pairing, global }): Dot => ({
      label: baselineLabel(run, pairing),
      value: global,
      kind: 'baseline',
    })),
  ];
  // The paper's figures belong on the same axis only when the game and the tasks are the same.
  const published = playsTheBenchmark(run) ? PAPER.rows : [];
  if (run.rules === 'benchmark' && run.tasks.length === PAPER.tasks) {
    dots.push(
      ...published.map(({ name, scores }): Dot => ({
        label: publishedLabel(name),
        value: { mean: scores.global },
        kind: 'published',
      })),
    );
  }
  dots.sort((a, b) => (b.value?.mean ?? 0) - (a.value?.mean ?? 0));
  const groups = [
    {
      heading: 'This run',
      rows: pairings.map((row) => [pairingLabel(run, row.pairing), ...mainCells(row), whole(row.scored)]),
    },
    {
      heading: 'Bot baselines, played on the same tasks and rules',
      rows: baselines.map((row) => [baselineLabel(run, row.pairing), ...mainCells(row), whole(row.scored)]),
    },
    {
      heading: `Published in ${PAPER.source}: self-play, benchmark rules`,
      rows: published.map(({ name, scores, dealRate, timeoutRate, overflowRate, meanRounds }) => [
        publishedLabel(name),
        ...[scores.global, scores.seller, scores.buyer].map(points),
        ...[dealRate, timeoutRate, overflowRate].map(percent),
        points(meanRounds),
        PAPER.tasks,
      ]),
    },
  ];
  return {
    id: 'results',
    title: 'Results',
    body: html`<p>
        GlobalScore rewards a quick deal
        ${playsContracts(run) ? 'on the best terms, evenly split, and is at most 100' : 'near the middle of the two limits, and is at most 99'}.
        SellerScore and BuyerScore reward each side's own share. Two scripts that simply give way also score
        highly together, so read GlobalScore beside the bot baselines, and look to the sides' own scores for
        skill.
      </p>
      ${dotPlot('GlobalScore', dots)} ${table('Main table', ['Pairing', ...MAIN_COLUMNS, 'Matches'], groups)}
      ${run.baselines.length === 0 && notHere('No bot baseline was played.', '--baselines all')}
      <p class="note">
        ${published.length > 0 && html`The published rows were not played here. They come from other prompts and another price parser: see <a href="#method">Method</a>.`}
        Overflow is a deal at a price beyond a limit. A time-out is any match with no deal.
      </p>`,
  };
}

const BREAKDOWNS = [
  ['shape', 'Market shape'],
  ['parties', 'Number of parties'],
  ['domain', 'Domain'],
  ['mode', 'Mode'],
] as const;

export function breakdownSection({ run, breakdowns }: Summary): Section {
  const several = run.pairings.length > 1;
  const body = BREAKDOWNS.map(([key, title]) => {
    const groups = breakdowns[key];
    const by = `by ${title.toLowerCase()}`;
    const label = ({ id, label: name }: (typeof groups)[number]) =>
      html`${name}${key === 'shape' && html` <code>${id}</code>`}`;
    const dots = groups.map((group): Dot => ({
      label: label(group),
      value: group.overall.global,
      kind: 'run',
    }));
    const rows = groups.map((group) => [label(group), ...mainCells(group.overall), group.tasks]);
    return [
      key === 'shape' && groups.length > 1 && dotPlot(`GlobalScore ${by}`, dots),
      table(
        `Results ${by}${several ? ', all pairings together' : ''}`,
        [title, ...MAIN_COLUMNS, 'Tasks'],
        [{ rows }],
      ),
      groups.length === 1 &&
        playsTheBenchmark(run) &&
        notHere(`The run's tasks are all in one group.`, '--tasks all'),
      several &&
        groups.length > 1 &&
        heatTable(
          `Each pairing's GlobalScore ${by}`,
          ['Pairing', ...groups.map(label)],
          run.pairings.map((pairing, index) => [
            pairingLabel(run, pairing),
            groups.map((group) => group.pairings[index]?.global ?? null),
          ]),
        ),
    ];
  });
  return { id: 'markets', title: 'Markets', body };
}

export function nearMissSection({ run, pairings }: Summary): Section {
  const failing = pairings.filter(({ withinOnePercent }) => withinOnePercent);
  const rows = failing.map(({ pairing, timeoutRate, scored, nearMisses, withinOnePercent }) => [
    pairingLabel(run, pairing),
    whole((timeoutRate?.mean ?? 0) * scored),
    ...[...nearMisses.map(({ share }) => share), withinOnePercent].map((share) =>
      withInterval(share, percent),
    ),
  ]);
  const gaps = failing[0]?.nearMisses.map(({ dollars }) => `Within $${dollars}`) ?? [];
  return {
    id: 'near-misses',
    title: 'Near misses',
    body: html`<p>
        How far apart the last standing prices were, in the closest thread, when a match ended with no deal.
        The paper calls a gap of $5 or less a near miss, so those columns count only matches in US dollars.
        Its published shares are 43.5% of Qwen3-14B's 23 time-outs, and 46.3% of Llama-3.1-8B's 54.
      </p>
      ${rows.length > 0 ? table('Share of time-outs that were this close', ['Pairing', 'Time-outs', ...gaps, 'Within 1%'], [{ rows }]) : html`<p class="absent">No scored match ended without a deal, so there are no near misses.</p>`}`,
  };
}
