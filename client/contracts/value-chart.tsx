import { useState } from 'react';
import { DotChart } from '../../shared/charts/dot-chart.tsx';
import { useRoom } from '../../shared/charts/use-room.ts';
import { partiesOf } from '../reveal/parties.ts';
import { resultOfLeg } from '../../shared/views/zone.ts';
import { seatTitle, sideOf } from '../../shared/views/seats.ts';
import { useTable } from '../table/table-context.ts';
import { Select } from '../ui/fields.tsx';
import { valueFigure } from './value-figure.ts';

/** Every offer between one pair, in both sides' value. Only for those who see every secret. */
export function ValueChart({ leg }: { leg: number | undefined }) {
  const { view, spotlight, setSpotlight } = useTable();
  const [size, measure] = useRoom();
  const [chosen, setChosen] = useState('');
  const [picked, setPicked] = useState('');
  const pairs = sideOf(view, 'buyer').flatMap((buyer) =>
    sideOf(view, 'seller').map((seller): [string, string] => [buyer.seat, seller.seat]),
  );
  const parties =
    pairs.find((pair) => pair.join() === chosen) ?? partiesOf(view, resultOfLeg(view.outcome, leg));
  const figure = valueFigure(view, parties, leg);
  const lit = spotlight ? String(view.messages.indexOf(spotlight.message)) : picked;

  function pick(id: string): void {
    const message = view.messages[Number(id)];
    setPicked(id);
    setSpotlight(message && { message, on: 'chart' });
  }

  return (
    <>
      {pairs.length > 1 && (
        <Select label="Pair" hideLabel value={parties.join()} onChange={setChosen}>
          {pairs.map((pair) => (
            <option key={pair.join()} value={pair.join()}>
              {pair.map((seat) => seatTitle(view.seats, seat)).join(' and ')}
            </option>
          ))}
        </Select>
      )}
      <div ref={measure} className="chart-box value-chart" aria-hidden="true">
        {size && size.width > 0 && (
          <DotChart figure={figure} title="Offers by value" picked={[lit]} onPick={pick} {...size} />
        )}
      </div>
      <p className="soft chart-note value-note" aria-hidden="true">
        {figure.dots.find(({ id }) => id === lit)?.label ??
          'Price slides an offer along the frontier’s slope. Only better terms carry it out to the frontier. Dashed lines are the limits.'}
      </p>
      <ul className="sr-only" aria-label="Every offer, by its value to both sides">
        {figure.dots.map(({ id, label }) => (
          <li key={id}>{label}</li>
        ))}
      </ul>
    </>
  );
}
