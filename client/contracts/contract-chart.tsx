import { useState } from 'react';
import { OfferLines } from '../chart/offer-lines.tsx';
import type { Plot } from '../../shared/charts/plot.ts';
import { resultOfLeg } from '../../shared/views/zone.ts';
import { isSeated, seesSecrets } from '../../shared/views/seats.ts';
import { useTable } from '../table/table-context.ts';
import { Segmented } from '../ui/fields.tsx';
import { ValueChart } from './value-chart.tsx';
import { worthPlot } from './worth-plot.ts';
import './contracts.css';

const MEASURES = { both: 'To both', mine: 'To you', price: 'Price' };
type Measure = keyof typeof MEASURES;

/** A contract's offers, by the fullest measure that the viewer may know. */
export default function ContractChart({ prices, leg }: { prices: Plot; leg: number | undefined }) {
  const { view, covered } = useTable();
  // A choice lasts until the reveal, which has more to show.
  const [choice, setChoice] = useState<{ measure: Measure; revealed: boolean }>();
  const revealed = seesSecrets(view);
  const known = { both: revealed, mine: isSeated(view) && !covered, price: true };
  const measures = (Object.keys(MEASURES) as Measure[]).filter((name) => known[name]);
  const measure =
    choice?.revealed === revealed && known[choice.measure] ? choice.measure : (measures[0] ?? 'price');
  return (
    <>
      {measures.length > 1 && (
        <div className="chart-measure">
          <Segmented
            label="Measure offers by their worth"
            hideLabel
            value={measure}
            onChange={(next) => setChoice({ measure: next, revealed })}
            options={measures.map((name) => [name, MEASURES[name]])}
          />
        </div>
      )}
      {measure === 'both' ? (
        <ValueChart leg={leg} />
      ) : measure === 'mine' && isSeated(view) ? (
        <>
          <OfferLines plot={worthPlot(view, prices, resultOfLeg(view.outcome, leg))} measure="Leaves you" />
          <p className="soft chart-note">What each offer would leave you, price and terms together.</p>
        </>
      ) : (
        <>
          <OfferLines plot={prices} />
          <p className="soft chart-note">Prices alone. The terms that go with them differ.</p>
        </>
      )}
    </>
  );
}
