import { repriced } from '../../shared/engine/offer.ts';
import { stakeIn } from '../../shared/engine/table.ts';
import { formatMoney } from '../../shared/price/money.ts';
import type { Message, View } from '../../shared/protocol/match.ts';
import type { Review } from '../../shared/protocol/practice.ts';
import { ChartBox } from '../../shared/charts/chart-box.tsx';
import { concessionsIn } from '../chart/concessions.ts';
import { plotOf } from '../../shared/charts/plot.ts';
import { isSeated } from '../../shared/views/seats.ts';
import { dealInWords } from './words.ts';
import '../chart/chart-panel.css';

interface Props {
  view: View;
  review: Review;
  /** The move under review. */
  lit: Message | undefined;
}

export function ReviewCharts({ view: played, review: { habits, takings }, lit: move }: Props) {
  // A contract's prices can be compared only on one set of terms.
  const view =
    played.terms && isSeated(played)
      ? {
          ...played,
          messages: repriced(played.messages, stakeIn(played)),
          outcome: played.outcome && {
            ...played.outcome,
            priceCents: takings.contract?.listedCents ?? played.outcome.priceCents,
          },
        }
      : played;
  const lit = move && view.messages[played.messages.indexOf(move)];
  const given = (cents: number) => formatMoney(Math.max(0, cents), view.currency);
  const whole = plotOf(view, lit?.leg, false);
  const plot = {
    ...whole,
    series: whole.series.filter(({ from, to }) => [from, to].includes(view.you?.seat ?? '')),
  };
  const charts = [
    {
      title: 'Offers',
      plot,
      gist: takings.priceCents ? `Deal at ${dealInWords(takings)}` : dealInWords(takings),
    },
  ];
  const concessions = concessionsIn(plot);
  if (concessions.series.some(({ points }) => points.some(({ cents }) => cents !== 0))) {
    const gist = `You gave ${given(habits.givenCents)}, they gave ${given(habits.receivedCents)}`;
    charts.push({ title: 'Concessions', plot: concessions, gist });
  }
  return charts.map((chart) => (
    <section key={chart.title} className="chart-panel card" aria-label={chart.title}>
      <div className="chart-head">
        <h2 className="eyebrow">{chart.title}</h2>
        <strong className="small">{chart.gist}</strong>
      </div>
      <ChartBox plot={chart.plot} inline={view.mode !== 'single'} lit={lit} />
      {view.terms && chart.plot === plot && (
        <p className="soft small">
          Each offer is drawn as the price that would be as good to you on the listing’s terms.
        </p>
      )}
    </section>
  ));
}
