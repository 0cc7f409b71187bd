import { surplus } from '../../shared/engine/thread.ts';
import { priceTicks, type Plot } from '../../shared/charts/plot.ts';

/** The same lines, redrawn as what each side has given up since its first price. */
export function concessionsIn(plot: Plot): Plot {
  const series = plot.series.map((line) => ({
    ...line,
    points: line.points.map((point) => ({
      ...point,
      cents: surplus(line.side, point.cents, line.points[0]?.cents ?? point.cents),
    })),
  }));
  const given = series.flatMap(({ points }) => points.map(({ cents }) => cents));
  const most = Math.max(100, ...given);
  const ticks = given.length > 0 ? priceTicks([0, most], given) : [];
  return { ...plot, series, levels: [], zone: undefined, deal: undefined, ticks };
}
