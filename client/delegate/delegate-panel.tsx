import { formatMoney } from '../../shared/price/money.ts';
import type { Delegation } from '../../shared/protocol/match.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import type { TurnControls } from '../composer/use-turn.ts';
import { call } from '../net/http.ts';
import { useAction } from '../net/use-action.ts';
import { matchPath } from '../table/match-api.ts';
import { useTable } from '../table/table-context.ts';
import { KindBadge } from '../ui/marks.tsx';
import { Refused } from '../ui/states.tsx';
import { ProposalCard } from './proposal-card.tsx';
import './delegate.css';

/** Stands in the composer's place while an agent has the viewer's seat. */
export default function DelegatePanel({ delegation, turn }: { delegation: Delegation; turn: TurnControls }) {
  const { view, covered, pending, refusal } = useTable();
  const { name, kind, targetCents, limitCents, instructions, mayClose, standIn } = delegation;
  const reclaim = useAction(async () => {
    const answer = await call('POST', `${matchPath(view.id)}/reclaim`);
    // The fault that paused the match may have been the agent's.
    return isRefusal(answer) || view.status !== 'paused' || view.suspended
      ? answer
      : call('POST', `${matchPath(view.id)}/retry`);
  });
  const terms = [
    !covered && `Target ${formatMoney(targetCents, view.currency)}`,
    !covered && `Limit ${formatMoney(limitCents, view.currency)}${view.terms ? ', on listed terms' : ''}`,
    mayClose ? 'May close' : 'Asks first',
    !covered && instructions && `“${instructions}”`,
  ];
  return (
    <section className="delegate card" aria-label="Your agent">
      {view.proposal && !pending && <ProposalCard proposal={view.proposal} turn={turn} />}
      <Refused failure={reclaim.failure ?? (turn.writing ? undefined : refusal)} />
      <div className="delegate-terms">
        <div>
          <p className="small">
            <strong>{name} has your seat</strong> <KindBadge kind={kind} />
          </p>
          <p className="soft small">
            {standIn
              ? 'It stood in while you were away, and keeps to your limit.'
              : terms.filter(Boolean).join(' · ')}
          </p>
        </div>
        <button className="button" aria-disabled={reclaim.busy} onClick={() => reclaim.run()}>
          Take it back
        </button>
      </div>
    </section>
  );
}
