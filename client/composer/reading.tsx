import { sameTerms, standingTerms, valueOf } from '../../shared/engine/offer.ts';
import { tableOf, type SeatedView } from '../../shared/engine/table.ts';
import { formatMoney } from '../../shared/price/money.ts';
import { writePriceBox } from '../../shared/price/price-box.ts';
import { describeTerms } from '../../shared/price/terms/describe.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import { gainInWords } from '../table/sentences.ts';
import { useTable } from '../table/table-context.ts';
import type { Draft } from './drafts.ts';
import { focusMessageBox } from './message-box.ts';
import { isMove, openPrice, type readDraft } from './read-draft.ts';
import type { TurnControls } from './use-turn.ts';

interface Props {
  id: string;
  view: SeatedView;
  to: string;
  turn: TurnControls;
  reading: ReturnType<typeof readDraft>;
}

/** How the server will read the draft, with the ways to correct it. */
export function Reading({ id, ...props }: Props) {
  return (
    <div id={id} className="reading">
      <Words {...props} />
    </div>
  );
}

function Words({ view, to, turn, reading }: Omit<Props, 'id'>) {
  const { covered, refusal } = useTable();
  const draft = turn.drafts[to] ?? {};
  const table = tableOf(view, to);
  const open = openPrice(table);
  const fix = (label: string, changes: Draft, className = 'text-button') => (
    <button
      key={label}
      className={className}
      onClick={() => {
        turn.edit(to, changes);
        focusMessageBox(to);
      }}
    >
      {label}
    </button>
  );
  const justTalk = !view.turn?.final && draft.text && fix('Just talk', { action: 'talk', price: undefined });

  const refused = refusal && (refusal.to ?? to) === to ? refusal : turn.remarkFailure;
  const fault = refused ?? (isRefusal(reading) ? reading.error : undefined);
  if (fault?.code === 'ambiguous-price') {
    const { candidatesCents = [] } = fault;
    const choose = (cents: number): Draft => ({ price: writePriceBox(cents, view.currency) });
    const lone =
      open &&
      candidatesCents.length === 1 &&
      candidatesCents[0] === open &&
      turn.read(to, { ...draft, ...choose(open) });
    if (open && lone && isMove(lone) && lone.action === 'accept') {
      return (
        <>
          <strong role={refused && 'alert'}>
            {refused && 'Not sent. '}Accept {formatMoney(open, view.currency)}?
          </strong>
          {fix('Yes', choose(open), 'candidate')}
          {justTalk}
        </>
      );
    }
    return (
      <>
        <strong role={refused && 'alert'}>
          {refused && 'Not sent. '}
          {candidatesCents.length > 0 ? 'Which price?' : 'Put your price in the box.'}
        </strong>
        {candidatesCents.map((cents) => fix(formatMoney(cents, view.currency), choose(cents), 'candidate'))}
        {justTalk}
      </>
    );
  }
  if (fault) {
    return (
      <span className="danger" role={refused && 'alert'}>
        {refused && 'Not sent. '}
        {fault.message}
      </span>
    );
  }
  if (!isMove(reading))
    return <span className="soft">Any price {view.terms && 'or term '}you write is read back here.</span>;

  const { action, priceCents, terms } = reading;
  if (!priceCents) {
    return (
      <>
        <strong>{action === 'reject' ? 'Declines their offer' : 'Just talk, no offer'}</strong>
        {view.freeTalk && action === 'talk' && <span className="soft">uses no turn</span>}
        {draft.action && fix('Undo', { action: undefined })}
      </>
    );
  }

  const written = draft.price ? turn.read(to, { text: draft.text }) : null;
  const contradicted = isMove(written) && written.priceCents !== priceCents && written.priceCents;
  const standing = standingTerms(view.terms ?? [], table.messages);
  const beyond = valueOf(table, { priceCents, terms }) < 0;
  return (
    <>
      <strong className={`${view.you.role} read-as`}>
        {action === 'accept' ? 'Accept' : 'Offer'} {formatMoney(priceCents, view.currency)}
        {terms &&
          (action === 'accept'
            ? ' on their terms'
            : sameTerms(terms, standing)
              ? ', terms unchanged'
              : ` with ${describeTerms(view.terms ?? [], terms, standing)}`)}
        {reading.conditional && (priceCents === open ? ', on your condition' : ', as written')}
      </strong>
      {!covered && (
        <span className={beyond ? 'danger' : 'soft'}>{gainInWords(view, { priceCents, terms })}</span>
      )}
      {contradicted
        ? fix(`Use the ${formatMoney(contradicted, view.currency)} you wrote`, { price: undefined })
        : justTalk}
    </>
  );
}
