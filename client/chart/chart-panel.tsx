import { lazy, Suspense, useState } from 'react';
import { formatMoney } from '../../shared/price/money.ts';
import { useTable } from '../table/table-context.ts';
import { Segmented } from '../ui/fields.tsx';
import { OfferLines } from './offer-lines.tsx';
import { plotOf, type Plot } from '../../shared/charts/plot.ts';
import './chart-panel.css';

const ContractChart = lazy(() => import('../contracts/contract-chart.tsx'));

export function ChartPanel() {
  const { view, covered } = useTable();
  const [chosenLeg, setLeg] = useState<number>();
  const leg = chosenLeg ?? view.leg;
  const plot = plotOf(view, leg, covered);

  return (
    <section className="chart-panel card" aria-label="Offers">
      <div className="chart-head">
        <h2 className="eyebrow">Offers</h2>
        <strong className="small">{!view.terms && gapInWords(plot)}</strong>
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
      {view.terms ? (
        <Suspense>
          <ContractChart prices={plot} leg={leg} />
        </Suspense>
      ) : (
        <OfferLines plot={plot} />
      )}
    </section>
  );
}

/** The distance between the two sides, in the thread where it is least. */
function gapInWords({ series, deal, currency }: Plot): string {
  if (deal) return `Deal at ${formatMoney(deal.cents, currency)}`;
  const gaps = series.flatMap((bids) => {
    const asks = series.find(({ from, to }) => from === bids.to && to === bids.from);
    const [bid, ask] = [bids.points.at(-1), asks?.points.at(-1)];
    return bids.side === 'buyer' && bid && ask ? [Math.abs(ask.cents - bid.cents)] : [];
  });
  if (gaps.length === 0) return '';
  return `${gaps.length > 1 ? 'Closest: ' : ''}${formatMoney(Math.min(...gaps), currency)} apart`;
}
