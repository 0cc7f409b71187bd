import { useState } from 'react';
import { formatMoney } from '../../shared/price/money.ts';
import type { View } from '../../shared/protocol/match.ts';
import { nameOf, sideOf } from '../table/seats.ts';
import { useTable } from '../table/table-context.ts';
import { Segmented } from '../ui/fields.tsx';
import { SideMark } from '../ui/marks.tsx';
import { ChartBox } from './chart-box.tsx';
import { plotOf, type Plot } from './plot.ts';

export function ChartPanel() {
  const { view, covered, spotlight, setSpotlight } = useTable();
  const [chosenLeg, setLeg] = useState<number>();
  const leg = chosenLeg ?? view.leg;
  const plot = plotOf(view, leg, covered);

  return (
    <section className="chart-panel card" aria-label="Offers">
      <div className="chart-head">
        <h2 className="eyebrow">Offers</h2>
        <strong className="small">{gapInWords(plot)}</strong>
      </div>
      {leg && view.leg && view.leg > 1 && (
        <Segmented
          label="Part"
          hideLabel
          value={leg}
          onChange={setLeg}
          options={Array.from({ length: view.leg }, (_, index) => [index + 1, `Part ${index + 1}`])}
        />
      )}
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
        <PlotTable view={view} plot={plot} />
      </div>
    </section>
  );
}

function sideName(view: View, role: 'buyer' | 'seller'): string {
  const seats = sideOf(view, role);
  const title = role === 'buyer' ? 'Buyer' : 'Seller';
  if (seats.length > 1) return `${title}s (${seats.map(({ seat }) => seat.toUpperCase()).join(', ')})`;
  return view.you?.role === role ? 'You' : title;
}

/** The distance between the two sides, in the thread where it is least. */
function gapInWords({ series, deal }: Plot): string {
  if (deal) return `Deal at ${formatMoney(deal.cents)}`;
  const gaps = series.flatMap((bids) => {
    const asks = series.find(({ from, to }) => from === bids.to && to === bids.from);
    const [bid, ask] = [bids.points.at(-1), asks?.points.at(-1)];
    return bids.side === 'buyer' && bid && ask ? [Math.abs(ask.cents - bid.cents)] : [];
  });
  if (gaps.length === 0) return '';
  return `${gaps.length > 1 ? 'Closest: ' : ''}${formatMoney(Math.min(...gaps))} apart`;
}

/** The chart for a screen reader. */
function PlotTable({ view, plot }: { view: View; plot: Plot }) {
  const points = plot.series.flatMap((line) => line.points).sort((one, other) => one.at - other.at);
  const levels = plot.levels.map(({ label, cents }) => `${label}: ${formatMoney(cents)}.`).join(' ');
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
        </tr>
      </thead>
      <tbody>
        {points.map(({ message: { round, from, to }, cents }, index) => (
          <tr key={index}>
            <td>{round}</td>
            <td>{nameOf(view, from)}</td>
            <td>{nameOf(view, to)}</td>
            <td>{formatMoney(cents)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
