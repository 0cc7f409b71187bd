import { formatMoney } from '../../shared/price/money.ts';
import { describeValue } from '../../shared/price/terms/describe.ts';
import type { Term, Valuation } from '../../shared/protocol/terms.ts';
import { useTable } from '../table/table-context.ts';
import { Icon } from '../ui/icon.tsx';
import { capitalised } from '../ui/words.ts';
import { swingOf } from './worth.ts';
import './contracts.css';

/** The viewer's terms from the dearest to the cheapest, which is the order in which to defend them. */
export default function WorthCard({ terms, valuation }: { terms: Term[]; valuation: Valuation | undefined }) {
  const { view, covered } = useTable();
  if (covered) return null;
  const swings = terms
    .map((term) => ({ term, ...swingOf(valuation, term) }))
    .toSorted((one, other) => other.cents - one.cents);
  const most = swings[0]?.cents || 1;
  return (
    <div className="card brief-body worth-card">
      <h2 className="eyebrow">
        <Icon name="lock" size={14} /> What terms are worth to you
      </h2>
      <ol className="swings">
        {swings.map(({ term, best, worst, cents }) => (
          <li key={term.id}>
            <strong dir="auto">{term.label}</strong>
            <strong>{formatMoney(cents, view.currency)}</strong>
            <i className="swing-bar" style={{ width: `${(cents / most) * 100}%` }} />
            <span className="soft" dir="auto">
              {cents === 0
                ? 'All the same to you'
                : `${capitalised(describeValue(term, best))}, rather than ${describeValue(term, worst)}`}
            </span>
          </li>
        ))}
      </ol>
      <p className="soft small">
        Trade those at the bottom for those at the top. Theirs may rank differently.
      </p>
    </div>
  );
}
