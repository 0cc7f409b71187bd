import type { Summary } from '../analysis/summary.ts';
import type { Pairing } from '../plan.ts';
import { html, type Content } from '../../html.ts';
import { baselineLabel, pairingLabel, percent, table, withInterval, type Section } from './parts.ts';

export function jointValueSection({ run, pairings, baselines }: Summary): Section {
  const rowsOf = (figures: Summary['pairings'], label: (pairing: Pairing) => Content) =>
    figures.map(({ pairing, jointValue, paretoDistance, nashDistance }) => [
      label(pairing),
      ...[jointValue, paretoDistance, nashDistance].map((share) => withInterval(share ?? null, percent)),
    ]);
  const groups = [
    { heading: 'This run', rows: rowsOf(pairings, (pairing) => pairingLabel(run, pairing)) },
    { heading: 'Bot baselines', rows: rowsOf(baselines, (pairing) => baselineLabel(run, pairing)) },
  ];
  return {
    id: 'joint-value',
    title: 'Joint value',
    body: html`<p>
        Joint value is what a deal leaves the two sides together, and no deal leaves nothing. The Pareto
        frontier holds every deal that cannot be bettered for both, and the Nash point is its even split. The
        distances are of deals only. Each figure is a share of the best joint value that the two could have
        made.
      </p>
      ${table('Joint value and distances', ['Pairing', 'Joint value', 'From the frontier', 'From the Nash point'], groups)}`,
  };
}
