import { offerIn, valueOf } from '../../shared/engine/offer.ts';
import { tableOf, type SeatedView } from '../../shared/engine/table.ts';
import { acceptableOffer, openOffer, opposite } from '../../shared/engine/thread.ts';
import { formatMoney } from '../../shared/price/money.ts';
import { describeOffer } from '../../shared/price/terms/describe.ts';
import { gainInWords } from '../table/sentences.ts';
import { useTable } from '../table/table-context.ts';
import { focusMessageBox } from './message-box.ts';
import type { TurnControls } from './use-turn.ts';

/** The offer on the table, and what accepting it would leave. The row is always there, so nothing jumps. */
export function OfferRow({ view, to, turn }: { view: SeatedView; to: string; turn: TurnControls }) {
  const { covered } = useTable();
  const table = tableOf(view, to);
  const { rules, messages, seat } = table;
  const theirs = offerIn(acceptableOffer(rules, messages, seat));
  if (theirs === null) {
    const mine = openOffer(messages)?.priceCents;
    return (
      <p className="offer-row soft">
        {mine
          ? `Your offer of ${formatMoney(mine, view.currency)} is on the table.`
          : 'No offer is on the table.'}
      </p>
    );
  }

  const due = turn.due.includes(to);
  const beyond = valueOf(table, theirs) < 0;
  const decline = () => {
    if (!due) return;
    turn.decline(to);
    // This button goes with the offer.
    focusMessageBox(to);
  };
  return (
    <div className={`offer-row open ${opposite(view.you.role)}`}>
      {covered ? (
        <p>Their offer is on the table.</p>
      ) : (
        <p className={beyond ? 'danger' : undefined}>
          {view.terms ? 'Their package' : beyond ? 'Their price' : 'Accepting'} {gainInWords(view, theirs)}
        </p>
      )}
      <div className="offer-answers">
        <button className="button quiet" aria-disabled={!due} onClick={decline}>
          Decline
        </button>
        <button
          className="button accept"
          aria-label={view.terms && `Accept ${describeOffer(view, theirs)}`}
          aria-disabled={!due}
          onClick={() => due && turn.accept(to, theirs)}
        >
          Accept {formatMoney(theirs.priceCents, view.currency)}
        </button>
      </div>
    </div>
  );
}
