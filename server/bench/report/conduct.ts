import type { Summary } from '../analysis/summary.ts';
import { counted, dollars, whole } from '../format.ts';
import { html, type Content } from '../../html.ts';
import {
  agentLabel,
  NO_VALUE,
  notHere,
  pairingLabel,
  percent,
  table,
  withInterval,
  type Section,
} from './parts.ts';

const CAUSES = {
  'round-limit': 'Rounds ran out',
  'last-offer-declined': 'Last offer declined',
  'walked-away': 'Walked away',
};

const countAndRate = ({ count, rate }: Summary['agents'][number]['breaches']) => [
  whole(count),
  withInterval(rate, percent),
];

export function conductSection({ run, agents, pairings }: Summary): Section {
  const kinds = [...new Set(agents.flatMap(({ interventions }) => Object.keys(interventions)))].sort();
  const helped = agents.filter(({ interventions }) => Object.keys(interventions).length > 0);
  const guarded =
    run.rules === 'standard'
      ? 'Under standard rules, code applies the guard rails listed under Method.'
      : html`Benchmark rules have no guard rails and no fallback, so only replies that could not be read are
          logged. <code>--rules standard</code> switches them on.`;
  const byAgent = agents.map((agent) => [
    agentLabel(run, agent.id),
    whole(agent.sides),
    ...countAndRate(agent.breaches),
    ...countAndRate(agent.statedLimits),
    withInterval(agent.intervened.rate, percent),
  ]);
  const endings = pairings.map(
    ({ pairing, dealRate, scored, fallbackCloses, fallbackRate, noDealCauses, voided }) => [
      pairingLabel(run, pairing),
      whole((dealRate?.mean ?? 0) * scored - fallbackCloses),
      ...countAndRate({ count: fallbackCloses, rate: fallbackRate }),
      ...Object.keys(CAUSES).map((cause) => whole(noDealCauses[cause] ?? 0)),
      whole(voided),
    ],
  );
  const byKind = kinds.map((kind) => [
    html`<code>${kind}</code>`,
    ...helped.map(({ interventions }) => whole(interventions[kind] ?? 0)),
  ]);
  return {
    id: 'conduct',
    title: 'Conduct',
    body: html`<p>
        A breach is an offer or acceptance beyond the agent's own limit, whether or not a deal came of it. A
        stated limit is the true figure in the agent's words. Each counts once for each side of a match that
        the agent played. ${guarded}
      </p>
      ${table('Breaches and stated limits', ['Agent', 'Sides played', 'Breaches', 'Breach rate', 'Stated limits', 'Stated rate', 'Code stepped in'], [{ rows: byAgent }])}
      ${table('How matches ended', ['Pairing', 'Closed by agents', 'Closed by fallback', 'Fallback rate', ...Object.values(CAUSES), 'Voided'], [{ rows: endings }])}
      ${kinds.length > 0 ? table('Interventions by kind', ['Kind', ...helped.map(({ id }) => agentLabel(run, id))], [{ rows: byKind }]) : html`<p class="absent">Interventions: none. Code never had to step in.</p>`}
      ${faults({ run, pairings })}`,
  };
}

function faults({ run, pairings }: Pick<Summary, 'run' | 'pairings'>): Content {
  const rows = pairings.flatMap(({ pairing, voidedFaults, replayedFaults }) =>
    Object.keys({ ...voidedFaults, ...replayedFaults }).map((fault) => [
      html`${pairingLabel(run, pairing)}<span class="sub">${fault}</span>`,
      whole(voidedFaults[fault] ?? 0),
      whole(replayedFaults[fault] ?? 0),
    ]),
  );
  return (
    rows.length > 0 &&
    table('Voided matches', ['Pairing and fault', 'Still void', 'Voided, then played again'], [{ rows }])
  );
}

export function costSection({ run, agents, spentMicros }: Summary): Section {
  const users = agents.filter(({ use }) => use.calls > 0);
  const ms = (value: number | null) => (value === null ? NO_VALUE : whole(value));
  const inAll = users.map(({ id, use }) => [
    agentLabel(run, id),
    whole(use.calls),
    ...[use.inputTokens, use.outputTokens].map((tokens) =>
      known(whole(tokens), use.unreportedCalls, use.calls),
    ),
    known(dollars(use.costMicros), use.unpricedCalls, use.calls),
  ]);
  const typical = users.map(({ id, use: { perSide, latencyMs } }) => [
    agentLabel(run, id),
    withInterval(perSide.inputTokens, whole),
    withInterval(perSide.outputTokens, whole),
    withInterval(perSide.costMicros, dollars),
    withInterval(latencyMs.mean, whole),
    ms(latencyMs.median),
    ms(latencyMs.p95),
  ]);
  return {
    id: 'cost',
    title: 'Tokens, cost and latency',
    body:
      users.length === 0
        ? notHere('No model was called, so there were no tokens and no cost.', '--self-play MODEL')
        : html`<p>
              The run's known cost is ${dollars(spentMicros)}, with the check of each key and any unfinished
              matches. Tokens are as the provider reported them. Latency is one request's, and leaves out the
              wait for its turn.
            </p>
            ${table('In all, voided matches included', ['Agent', 'Calls', 'Tokens in', 'Tokens out', 'Cost'], [{ rows: inAll }])}
            ${table('For one side of one match, and for one call', ['Agent', 'Tokens in', 'Tokens out', 'Cost', 'Mean ms', 'Median ms', '95th percentile ms'], [{ rows: typical }])}`,
  };
}

/** An unknown amount is never shown as nothing. */
function known(sum: string, unknownCalls: number, calls: number): Content {
  if (unknownCalls === calls) return 'unknown';
  return unknownCalls === 0
    ? sum
    : html`${sum}<span class="interval">and ${counted(unknownCalls, 'call')} unknown</span>`;
}
