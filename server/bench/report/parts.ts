import type { Estimate } from '../../../shared/protocol/benchmark.ts';
import type { MainFigures } from '../analysis/figures.ts';
import { entrantOf, nameOf, type Pairing, type Plan } from '../plan.ts';
import { html, type Content, type Html } from '../../html.ts';

export type Format = (value: number) => string;

export const points: Format = (value) =>
  value
    .toFixed(1)
    .replace(/^-(?=0\.0$)/, '')
    .replace('-', '−');
export const percent: Format = (value) => `${points(value * 100)}%`;
export const signed: Format = (value) => (value >= 0.05 ? `+${points(value)}` : points(value));

export const NO_VALUE = html`<span class="none">–</span>`;

/** A mean, with its interval beneath. */
export function withInterval(estimate: Estimate | null, format = points): Html {
  if (!estimate) return NO_VALUE;
  const { mean, low, high, tasks } = estimate;
  const wholeScale = tasks === 1 && (format !== percent || (low === 0 && high >= 1));
  return html`<span class="mean">${format(mean)}</span>
    <span class="interval"
      >${wholeScale ? 'one task' : `${format(low).replace('%', '')} to ${format(high)}`}</span
    >`;
}

/** A difference, in bold where its interval leaves out zero. */
export const difference = (estimate: Estimate | null, format = signed): Html =>
  html`<span class="${estimate && (estimate.low > 0 || estimate.high < 0) ? 'clear' : 'unclear'}"
    >${withInterval(estimate, format)}</span
  >`;

export const tag = (text: string): Html => html` <span class="tag">${text}</span>`;

/** A bot's name always says that it is one. */
export function agentLabel(plan: Plan, id: string): string {
  const [name, { kind }] = [nameOf(plan, id), entrantOf(plan, id)];
  return kind === 'bot' && !/\bbot\b/i.test(name) ? `${name} (bot)` : name;
}

export function pairingLabel(plan: Plan, { buyer, seller }: Pairing, note = 'against itself'): Html {
  if (buyer === seller) return html`${agentLabel(plan, buyer)}<span class="sub">${note}</span>`;
  return html`<span class="side"
      ><span class="buyer">Buyer</span> <span>${agentLabel(plan, buyer)}</span></span
    >
    <span class="side"><span class="seller">Seller</span> <span>${agentLabel(plan, seller)}</span></span>`;
}

export const baselineLabel = (plan: Plan, pairing: Pairing): Html =>
  pairingLabel(plan, pairing, 'baseline, against itself');

/** The first cell heads the row. */
export type Row = Content[];

export interface RowGroup {
  heading?: string;
  rows: Row[];
}

export function table(caption: string, columns: Content[], groups: RowGroup[], style = ''): Html {
  const line = ([head, ...cells]: Row) =>
    html`<tr>
      <th scope="row">${head}</th>
      ${cells.map((cell) => html`<td>${cell}</td>`)}
    </tr>`;
  const body = ({ heading, rows }: RowGroup) =>
    html`<tbody>
      ${
        heading &&
        html`<tr class="group">
          <th scope="rowgroup" colspan="${columns.length}"><span>${heading}</span></th>
        </tr>`
      }${rows.map(line)}
    </tbody>`;
  return html`<h3>${caption}</h3>
    <div class="scroll" role="region" tabindex="0" aria-label="${caption}">
      <table class="${style}">
        <thead>
          <tr>
            ${columns.map((column) => html`<th scope="col">${column}</th>`)}
          </tr>
        </thead>
        ${groups.filter(({ rows }) => rows.length > 0).map(body)}
      </table>
    </div>`;
}

export const MAIN_COLUMNS = ['Global', 'Seller', 'Buyer', 'Deals', 'Time-outs', 'Overflow', 'Rounds'];

export const mainCells = (figures: MainFigures): Content[] => [
  ...[figures.global, figures.seller, figures.buyer].map((score) => withInterval(score)),
  ...[figures.dealRate, figures.timeoutRate, figures.overflowRate].map((rate) => withInterval(rate, percent)),
  withInterval(figures.rounds),
];

/** A grid of scores, shaded from the lowest of them to the highest. */
export function heatTable(
  caption: string,
  columns: Content[],
  rows: [head: Content, cells: (Estimate | null)[]][],
): Html {
  const means = rows.flatMap(([, cells]) => cells.flatMap((cell) => cell?.mean ?? []));
  const [least, most] = [Math.min(...means), Math.max(...means)];
  const shade = (cell: Estimate | null) =>
    cell ? Math.round((4 * (cell.mean - least)) / Math.max(5, most - least)) : 0;
  const shaded = rows.map(([head, cells]) => [
    head,
    ...cells.map((cell) => html`<span class="heat h${shade(cell)}">${withInterval(cell)}</span>`),
  ]);
  return table(caption, columns, [{ rows: shaded }], 'grid');
}

/** Says why a table is not there, and which flag would fill it. */
export const notHere = (why: string, flag: string): Html =>
  html`<p class="absent">${why} <code>${flag}</code> fills this in.</p>`;

export interface Section {
  id: string;
  title: string;
  body: Content;
}
