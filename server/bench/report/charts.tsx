import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type { Estimate } from '../../../shared/charts/interval.tsx';
import { MeansChart } from '../../../shared/charts/means-chart.tsx';
import { RankChart } from '../../../shared/charts/rank-chart.tsx';
import { Html, html, type Content } from '../../html.ts';
import { points, type Format } from './parts.ts';

// The page's own charts, rendered once, so that they show without a script.

export interface Dot {
  label: Content;
  value: (Estimate & { tasks?: number }) | null;
  kind: keyof typeof SHAPES;
}

const SHAPES = { run: 'dot', baseline: 'square', published: 'ring' } as const;
const LEGEND = { dot: 'This run', square: 'Bot baseline', ring: 'Published, no interval' };

const rendered = (chart: ReactNode): Html =>
  html`<div class="plot">${new Html(renderToStaticMarkup(chart))}</div>`;

// oxlint-disable-next-line react/no-danger -- `html` has escaped every name in it
const asNode = (label: Content) => <span dangerouslySetInnerHTML={{ __html: html`${label}`.markup }} />;

export function dotPlot(
  caption: string,
  dots: Dot[],
  { format = points, zero = false }: { format?: Format; zero?: boolean } = {},
): Content {
  const means = dots.flatMap(({ label, value, kind }) => {
    if (!value) return [];
    // One task's interval is the whole scale, which would flatten every difference.
    const { mean, low = mean, high = mean } = value.tasks === 1 ? { mean: value.mean } : value;
    return { label: asNode(label), shape: SHAPES[kind], mean, low, high };
  });
  if (means.length === 0) return null;
  return rendered(
    <MeansChart
      title={means.some(({ low, high }) => low < high) ? `${caption}, with 95% intervals` : caption}
      means={means}
      say={format}
      sayTick={(tick) => String(tick).replace('-', '−')}
      leastStep={1}
      legend={LEGEND}
      zero={zero}
    />,
  );
}

export const rankChart = (
  caption: string,
  columns: string[],
  lines: { label: Content; ranks: number[]; muted?: boolean }[],
): Html =>
  rendered(
    <RankChart
      title={caption}
      columns={columns}
      lines={lines.map((line) => ({ ...line, label: asNode(line.label) }))}
    />,
  );
