import type { SeatedView } from '../../shared/engine/table.ts';
import { surplus } from '../../shared/engine/thread.ts';
import { formatMoney } from '../../shared/price/money.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import { gainInWords } from '../table/sentences.ts';
import { useTable } from '../table/table-context.ts';
import type { Draft } from './drafts.ts';
import { focusMessageBox } from './message-box.ts';
import { isMove, type readDraft } from './read-draft.ts';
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

  const refused = refusal && (refusal.to ?? to) === to ? refusal : undefined;
  const fault = refused ?? (isRefusal(reading) ? reading.error : undefined);
  if (fault?.code === 'ambiguous-price') {
    const { candidatesCents = [] } = fault;
    return (
      <>
        <strong role={refused && 'alert'}>
          {refused && 'Not sent. '}
          {candidatesCents.length > 0 ? 'Which price?' : 'Put your price in the box.'}
        </strong>
        {candidatesCents.map(formatMoney).map((price) => fix(price, { price: price.slice(1) }, 'candidate'))}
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
  if (!isMove(reading)) return <span className="soft">Any price you write is read back here.</span>;

  const { action, priceCents } = reading;
  if (!priceCents) {
    return (
      <>
        <strong>{action === 'reject' ? 'Declines their offer' : 'Just talk, no offer'}</strong>
        {draft.action && fix('Undo', { action: undefined })}
      </>
    );
  }

  const written = draft.price ? turn.read(to, { text: draft.text }) : null;
  const contradicted = isMove(written) && written.priceCents !== priceCents && written.priceCents;
  const beyond = surplus(view.you.role, view.you.limitCents, priceCents) < 0;
  return (
    <>
      <strong className={`${view.you.role} read-as`}>
        {action === 'accept' ? 'Accept' : 'Offer'} {formatMoney(priceCents)}
      </strong>
      {!covered && <span className={beyond ? 'danger' : 'soft'}>{gainInWords(view.you, priceCents)}</span>}
      {contradicted ? fix(`Use the ${formatMoney(contradicted)} you wrote`, { price: undefined }) : justTalk}
    </>
  );
}
