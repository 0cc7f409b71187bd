import { roleOf } from '../../shared/engine/thread.ts';
import { formatMoney } from '../../shared/price/money.ts';
import type { Role } from '../../shared/protocol/match.ts';
import { PackageList } from '../contracts/package-list.tsx';
import { Art } from '../ui/art.tsx';
import { nameOf, seatAt } from '../../shared/views/seats.ts';
import { useTable } from './table-context.ts';
import type { Thread } from './threads.ts';

const FIRST_LINES: Record<Role, string> = {
  buyer: 'Hi! What is the best you can do on the price?',
  seller: 'Hello! What price did you have in mind?',
};

/** What an empty thread shows: who opens, and a line to open with. */
export function Opening({
  thread: { near, far },
  suggest,
}: {
  thread: Thread;
  suggest?: (text: string) => void;
}) {
  const { view, briefing } = useTable();
  if (view.outcome) return <p className="opening soft">Nothing was said here.</p>;

  const opener = roleOf(near) === view.opener ? near : far;
  const { askingCents } = seatAt(view, roleOf(near) === 'seller' ? near : far);
  const iOpen = opener === view.you?.seat && !view.delegation;
  const line = FIRST_LINES[roleOf(near)];
  return (
    <div className="opening">
      {view.mode === 'single' && !view.terms && <Art name={briefing.scenario} />}
      {askingCents && (
        <p className="seller">
          <span className="tag">Asking {formatMoney(askingCents, view.currency)}</span>
        </p>
      )}
      <PackageList terms={view.terms} offered={{}} />
      <p className="soft">
        {iOpen ? (
          <>
            <strong>
              <bdi>{view.mode === 'single' && briefing.briefs[0]?.headline}</bdi> You open.
            </strong>{' '}
            Name a price {view.terms && 'and any terms '}
            in your own words, or ask a question.
          </>
        ) : (
          `${opener === view.you?.seat ? 'Your agent' : nameOf(view, opener)} speaks first.`
        )}
      </p>
      {iOpen && suggest && (
        <button className="suggestion" onClick={() => suggest(line)}>
          “{line}”
        </button>
      )}
    </div>
  );
}
