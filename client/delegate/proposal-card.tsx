import { flushSync } from 'react-dom';
import { sameTerms, standingTerms } from '../../shared/engine/offer.ts';
import { tableOf } from '../../shared/engine/table.ts';
import { formatMoney } from '../../shared/price/money.ts';
import { writePriceBox } from '../../shared/price/price-box.ts';
import type { Action, Proposal } from '../../shared/protocol/match.ts';
import type { Draft } from '../composer/drafts.ts';
import { focusMessageBox } from '../composer/message-box.ts';
import { isMove } from '../composer/read-draft.ts';
import type { TurnControls } from '../composer/use-turn.ts';
import { PackageList } from '../contracts/package-list.tsx';
import { isSeated, nameOf } from '../../shared/views/seats.ts';
import { gainInWords } from '../table/sentences.ts';
import { useTable } from '../table/table-context.ts';
import { Icon } from '../ui/icon.tsx';

type Proposed = Proposal['moves'][number];

const DEEDS: Record<Action, string> = {
  offer: 'offer',
  accept: 'accept',
  reject: 'decline',
  talk: 'write',
  quit: 'walk away',
};

const deedOf = ({ action, priceCents }: Proposed, currency: string | undefined) =>
  priceCents === null ? DEEDS[action] : `${DEEDS[action]} ${formatMoney(priceCents, currency)}`;

/** The last proposal's buttons went with the focus. It returns to the words, and not to the button that binds. */
function takeLostFocus(card: HTMLElement | null): void {
  if (document.activeElement === document.body) card?.focus();
}

/** A delegate's move that waits for its person: to be played as it is, or rewritten in the composer. */
export function ProposalCard({
  proposal: { moves, note },
  turn,
}: {
  proposal: Proposal;
  turn: TurnControls;
}) {
  const { view, covered } = useTable();
  const approve = () =>
    turn.send(moves.map((move) => ({ ...move, priceCents: move.priceCents ?? undefined })));

  /** The words alone, where they carry the move, so that changing their figure changes the offer. */
  function draftOf({ to, action, priceCents, terms, text }: Proposed): Draft {
    const reading = turn.read(to, { text });
    if (
      isMove(reading) &&
      reading.action === action &&
      (reading.priceCents ?? null) === priceCents &&
      sameTerms(terms, reading.terms)
    )
      return { text };
    if (priceCents !== null) return { text, price: writePriceBox(priceCents, view.currency), terms };
    return { text, action: action === 'reject' ? action : 'talk' };
  }

  function change(): void {
    flushSync(() => turn.setDrafts(Object.fromEntries(moves.map((move) => [move.to, draftOf(move)]))));
    focusMessageBox(moves[0]?.to ?? '');
  }

  if (turn.writing) {
    return (
      <p className="proposal small">
        <span>
          Send your own move, and the agent carries on from there.{' '}
          <button className="text-button" onClick={() => turn.setDrafts({})}>
            Back to its proposal
          </button>
        </span>
      </p>
    );
  }
  const [only] = moves.length === 1 ? moves : [];
  return (
    <div ref={takeLostFocus} className="proposal" tabIndex={-1}>
      {moves.map((move) => (
        <div key={move.to}>
          <p>
            <strong>
              {view.mode === 'single' ? 'It' : `To ${nameOf(view, move.to)}, it`} wants to{' '}
              {deedOf(move, view.currency)}.
            </strong>{' '}
            {move.priceCents &&
              isSeated(view) &&
              !covered &&
              `A deal there ${gainInWords(view, { priceCents: move.priceCents, terms: move.terms })}.`}
          </p>
          {view.terms && isSeated(view) && (
            <PackageList
              terms={view.terms}
              offered={move.terms}
              before={standingTerms(view.terms, tableOf(view, move.to).messages)}
            />
          )}
          {move.text && (
            <p className="said small" dir="auto">
              “{move.text}”
            </p>
          )}
        </div>
      ))}
      {note && !covered && (
        <p className="soft small">
          <Icon name="eye" size={14} /> <strong>Private note</strong> {note}
        </p>
      )}
      <div className="row">
        {/* A second click must not approve the next proposal unread. */}
        <button className="button primary" onClick={({ detail }) => detail < 2 && approve()}>
          {only ? `Approve: ${deedOf(only, view.currency)}` : 'Approve all'}
        </button>
        <button className="button" onClick={change}>
          Change
        </button>
      </div>
    </div>
  );
}
