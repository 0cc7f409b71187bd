import { describeOffer } from '../../shared/price/terms/describe.ts';
import { hasLeft, isSeated, nameOf } from '../../shared/views/seats.ts';
import { gainInWords } from '../table/sentences.ts';
import { useTable } from '../table/table-context.ts';
import { Confirm } from '../ui/confirm.tsx';
import { listed } from '../ui/words.ts';
import type { TurnControls } from './use-turn.ts';

/** The one button of a parallel market, where a turn is a move to every counterpart. */
export function SendAll({ turn }: { turn: TurnControls }) {
  const { view } = useTable();
  if (!turn.sharesSend || !turn.writing || !view.you || view.outcome || hasLeft(view, view.you.seat))
    return null;
  const missing = turn.unwritten.map((seat) => nameOf(view, seat));
  return (
    <div className="send-all">
      <p className="soft small">
        {missing.length > 0
          ? `Still to write: ${listed(missing).replaceAll(/ (?=\d)/g, '\u00a0')}`
          : 'Your moves go out together.'}
      </p>
      <button
        className="button primary"
        aria-disabled={turn.due.length === 0 || missing.length > 0}
        onClick={() => turn.submit()}
      >
        Send to all
      </button>
    </div>
  );
}

export function ConfirmOverflow({ turn }: { turn: TurnControls }) {
  const { view, covered } = useTable();
  const { action, priceCents, terms } = turn.overflow ?? {};
  if (!priceCents || !isSeated(view)) return null;
  return (
    <Confirm
      action={`${action === 'accept' ? 'Accept' : 'Offer it'} anyway`}
      cancel="Go back"
      onConfirm={turn.confirm}
      onCancel={turn.cancel}
    >
      {describeOffer(view, { priceCents, terms })}{' '}
      {covered ? 'is past your limit' : gainInWords(view, { priceCents, terms })}. A deal there loses you
      money and scores below zero.
    </Confirm>
  );
}
