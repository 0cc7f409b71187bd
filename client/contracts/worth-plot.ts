import { offerIn, valueOf } from '../../shared/engine/offer.ts';
import type { SeatedView } from '../../shared/engine/table.ts';
import type { Message, Outcome } from '../../shared/protocol/match.ts';
import { axisOver } from '../../shared/charts/figure.ts';
import type { Plot } from '../../shared/charts/plot.ts';

/** The same lines, redrawn as what each package would leave the viewer. Their limit is then at nothing. */
export function worthPlot({ you, terms }: SeatedView, prices: Plot, result: Outcome | undefined): Plot {
  const worth = (said: Message | Outcome) => {
    const offer = offerIn(said);
    return offer ? valueOf({ ...you, terms }, offer) : 0;
  };
  const series = prices.series
    .filter(({ from, to }) => from === you.seat || to === you.seat)
    .map((line) => ({
      ...line,
      points: line.points.map((point) => ({ ...point, cents: worth(point.message) })),
    }));
  // A wild offer is pinned to the edge rather than flattening the rest.
  const within = series.flatMap(({ points }) =>
    points.map(({ cents }) => Math.max(-you.limitCents, Math.min(2 * you.limitCents, cents))),
  );
  const { ticks } = axisOver('', [-you.limitCents / 20, you.limitCents / 5, ...within], String, 1);
  const isMine = result?.[you.role] === you.seat;
  return {
    ...prices,
    series,
    levels: [{ kind: 'limit', side: you.role, label: 'Your limit', tag: 'your limit', cents: 0 }],
    deal: prices.deal && result && isMine ? { ...prices.deal, cents: worth(result) } : undefined,
    ticks: ticks.map(([cents]) => cents),
  };
}
