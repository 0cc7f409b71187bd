import { roundTicks } from '../../../shared/ticks.ts';
import { html, type Content, type Html } from './html.ts';
import { points, type Format } from './parts.ts';

// Positions are percentages, so a chart fills any width while its text keeps its size.

export interface Dot {
  label: Content;
  value: { mean: number; low?: number; high?: number; tasks?: number } | null;
  kind: 'run' | 'baseline' | 'published';
}

const KINDS = { run: 'This run', baseline: 'Bot baseline', published: 'Published, no interval' };

/** Each kind has its own shape, so that none is told by colour alone. */
const mark = (kind: Dot['kind'], x: string, y: string): Html =>
  kind === 'baseline'
    ? html`<rect x="${x}" y="${y}" width="9" height="9" transform="translate(-4.5 -4.5)" />`
    : html`<circle cx="${x}" cy="${y}" r="5" />`;

/** A row for each estimate: a dot at its mean, on a line that is its interval. */
export function dotPlot(
  caption: string,
  dots: Dot[],
  { format = points, zero = false }: { format?: Format; zero?: boolean } = {},
): Content {
  const shown = dots.flatMap(({ value, ...dot }) => {
    if (!value) return [];
    // One task's interval is the whole scale, which would flatten every difference.
    const { mean, low = mean, high = mean } = value.tasks === 1 ? { mean: value.mean } : value;
    return { ...dot, mean, low, high };
  });
  if (shown.length === 0) return null;
  const hasIntervals = shown.some(({ low, high }) => low < high);
  const ends = [...shown.flatMap(({ low, high }) => [low, high]), ...(zero ? [0] : [])];
  const ticks = roundTicks([Math.min(...ends), Math.max(...ends)], { steps: 5, leastStep: 1 });
  const [first = 0, last = 1] = [ticks[0], ticks.at(-1)];
  const x = (value: number) => `${(((value - first) / (last - first)) * 100).toFixed(2)}%`;
  const grid = ticks.map(
    (tick) =>
      html`<line
        class="${zero && tick === 0 ? 'zero' : 'rule'}"
        x1="${x(tick)}"
        x2="${x(tick)}"
        y2="100%"
      />`,
  );
  const kinds = new Set(shown.map(({ kind }) => kind));
  const key = (kind: Dot['kind']) =>
    html`<span><svg class="${kind}" aria-hidden="true">${mark(kind, '7', '7')}</svg>${KINDS[kind]}</span>`;
  return html`<figure class="plot">
    <figcaption>
      ${caption}${hasIntervals && ', with 95% intervals'}${kinds.size > 1 && html`<span class="legend">${[...kinds].map(key)}</span>`}
    </figcaption>
    ${shown.map(
      ({ label, kind, mean, low, high }) =>
        html`<div class="plot-row">
          <div>${label}</div>
          <div class="track">
            <svg class="${kind}" aria-hidden="true">
              ${grid}
              <line class="whisker" x1="${x(low)}" x2="${x(high)}" y1="50%" y2="50%" />
              ${mark(kind, x(mean), '50%')}
            </svg>
          </div>
          <div class="mean">${format(mean)}</div>
        </div>`,
    )}
    <div class="plot-row axis" aria-hidden="true">
      <div></div>
      <div class="track">
        <svg>
          ${ticks.map((tick) => html`<text x="${x(tick)}" y="16">${String(tick).replace('-', '−')}</text>`)}
        </svg>
      </div>
    </div>
  </figure>`;
}

const HUES = 5;

/** Each entrant's rank under each weighting, as a line. The first column's order is that of the labels. */
export function rankChart(
  caption: string,
  columns: string[],
  lines: { label: Content; ranks: number[]; kind: Dot['kind'] }[],
): Html {
  const x = (column: number) => `${(((column + 0.5) / columns.length) * 100).toFixed(2)}%`;
  // Entrants that tie share a rank, but each keeps a row of its own.
  const y = (line: number, column: number) => {
    const own = lines[line]?.ranks[column] ?? 1;
    const tiedAbove = lines.slice(0, line).filter(({ ranks }) => ranks[column] === own).length;
    return `${(((own + tiedAbove - 0.5) / lines.length) * 100).toFixed(2)}%`;
  };
  const drawn = lines.map(
    ({ ranks, kind }, line) =>
      html`<g class="${kind === 'run' ? `hue${line % HUES}` : kind}">
        ${ranks.slice(1).map((_, from) => html`<line class="whisker" x1="${x(from)}" y1="${y(line, from)}" x2="${x(from + 1)}" y2="${y(line, from + 1)}" />`)}
        ${ranks.map((rank, column) => html`<circle cx="${x(column)}" cy="${y(line, column)}" r="10" /><text x="${x(column)}" y="${y(line, column)}" dy="4">${rank}</text>`)}
      </g>`,
  );
  return html`<figure class="plot">
    <figcaption>${caption}</figcaption>
    <div class="scroll" role="region" tabindex="0" aria-label="${caption}">
      <div class="ranks">
        <div></div>
        <div class="rank-heads">${columns.map((column) => html`<span>${column}</span>`)}</div>
        <div class="rank-labels">${lines.map(({ label }) => html`<div><span>${label}</span></div>`)}</div>
        <div class="track"><svg aria-hidden="true">${drawn}</svg></div>
      </div>
    </div>
  </figure>`;
}
