import { formatMoney } from '../../shared/price/money.ts';
import { describeOffer } from '../../shared/price/terms/describe.ts';
import type { View } from '../../shared/protocol/match.ts';
import { nameOf, sideOf } from '../../shared/views/seats.ts';
import { useTable } from '../table/table-context.ts';
import { SideMark } from '../ui/marks.tsx';
import { ChartBox } from '../../shared/charts/chart-box.tsx';
import type { Plot } from '../../shared/charts/plot.ts';

/** The offers round by round, with their key. `measure` names what is plotted, where that is not the price. */
export function OfferLines({ plot, measure }: { plot: Plot; measure?: string }) {
  const { view, spotlight, setSpotlight } = useTable();
  return (
    <>
      <ChartBox
        plot={plot}
        inline={view.mode !== 'single'}
        lit={spotlight?.message}
        onPoint={(message) => setSpotlight(message && { message, on: 'chart' })}
      />
      <ul className="chart-key">
        <li>
          <SideMark side="buyer" /> {sideName(view, 'buyer')}
        </li>
        <li>
          <SideMark side="seller" /> {sideName(view, 'seller')}
        </li>
        {plot.zone && plot.zone.highCents > plot.zone.lowCents && (
          <li>
            <i className="zone-swatch" /> Zone of agreement
          </li>
        )}
      </ul>
      <div className="sr-only">
        <PlotTable view={view} plot={plot} measure={measure} />
      </div>
    </>
  );
}

function sideName(view: View, role: 'buyer' | 'seller'): string {
  const seats = sideOf(view, role);
  const title = role === 'buyer' ? 'Buyer' : 'Seller';
  if (seats.length > 1) return `${title}s (${seats.map(({ seat }) => seat.toUpperCase()).join(', ')})`;
  return view.you?.role === role ? 'You' : title;
}

/** The chart for a screen reader. */
function PlotTable({ view, plot, measure }: { view: View; plot: Plot; measure?: string }) {
  const points = plot.series.flatMap((line) => line.points).sort((one, other) => one.at - other.at);
  const levels = plot.levels
    .map(({ label, cents }) => `${label}: ${formatMoney(cents, view.currency)}.`)
    .join(' ');
  if (points.length === 0) return <p>No price has been named. {levels}</p>;
  return (
    <table>
      <caption>Every price named. {levels}</caption>
      <thead>
        <tr>
          <th>Round</th>
          <th>From</th>
          <th>To</th>
          <th>Price</th>
          {measure && <th>{measure}</th>}
        </tr>
      </thead>
      <tbody>
        {points.map(({ message: { round, from, to, priceCents, terms }, cents }, index) => (
          <tr key={index}>
            <td>{round}</td>
            <td>{nameOf(view, from)}</td>
            <td>{nameOf(view, to)}</td>
            <td>{describeOffer(view, { priceCents: priceCents ?? cents, terms })}</td>
            {measure && <td>{formatMoney(cents, view.currency)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
