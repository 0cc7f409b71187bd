import { formatMoney } from '../../shared/price/money.ts';
import { COLUMNS, ScoreHead } from '../reveal/score-table.tsx';
import { zoneOf } from '../reveal/parties.ts';
import { useTable } from '../table/table-context.ts';
import { points } from '../ui/words.ts';
import { closingsOf } from './stakes.ts';
import './gallery.css';

/** What the agents cannot see: the zone, and what a deal would score. Nothing, where the limits are secret. */
export function StakesCard() {
  const { view } = useTable();
  const zone = zoneOf(view, undefined);
  if (!zone) return null;
  const closings = closingsOf(view);
  return (
    <div className="card brief-body stakes">
      <h2 className="eyebrow">If it closed now</h2>
      {closings.length > 0 && (
        <table className="score-table">
          <ScoreHead corner="At the price" />
          <tbody>
            {closings.map(({ label, priceCents, scores, valid }) => (
              <tr key={label}>
                <th scope="row">
                  {label} <strong>{formatMoney(priceCents, view.currency)}</strong>
                </th>
                {COLUMNS.map((name) => (
                  <td key={name} className={valid ? undefined : 'danger'}>
                    {points(scores[name])}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p className="soft small">
        {zone.highCents > zone.lowCents
          ? view.terms
            ? `Each is scored with its terms. The best terms leave ${formatMoney(zone.highCents - zone.lowCents, view.currency)} to share.`
            : `The zone is ${formatMoney(zone.lowCents, view.currency)} to ${formatMoney(zone.highCents, view.currency)}. A deal outside it fails.`
          : 'The limits leave no zone, so any deal fails.'}
      </p>
    </div>
  );
}
