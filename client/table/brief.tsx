import type { View } from '../../shared/protocol/match.ts';
import { PrivateStory, PublicBrief } from '../scenarios/brief-parts.tsx';
import { Icon } from '../ui/icon.tsx';
import { SideMark } from '../ui/marks.tsx';
import { seatTitle, seesSecrets } from '../../shared/views/seats.ts';
import { limitInWords } from './sentences.ts';
import { useTable } from './table-context.ts';
import './brief.css';

export function Brief() {
  const { view } = useTable();
  return (
    <div className="stack">
      {view.you && <OwnBrief you={view.you} />}
      {!view.you && seesSecrets(view) && <EveryBrief title="What each side knows" />}
      <PublicFacts />
    </div>
  );
}

function OwnBrief({ you }: { you: NonNullable<View['you']> }) {
  const { view, briefing, covered, setCovered } = useTable();
  const brief = briefing.briefs.find(({ seat }) => seat === you.seat);
  return (
    <div className="own-brief card">
      <div className="secret">
        <div className="secret-head">
          <Icon name="lock" size={14} />
          <h2>Only you see this</h2>
          <button className="text-button" onClick={() => setCovered(!covered)}>
            {covered ? 'Uncover' : 'Cover'}
          </button>
        </div>
        <p dir="auto" lang={briefing.locale}>
          {brief?.headline}
        </p>
        <p className="secret-limit">
          {covered ? 'Limit covered' : limitInWords(you.role, you.limitCents, view.currency)}
        </p>
        <p className="secret-goal">
          {view.terms
            ? 'That is on the listed terms. Other terms move it.'
            : `The further ${you.role === 'buyer' ? 'under' : 'over'} it you settle, the better you do.`}
        </p>
      </div>
      {!covered && (
        <div className="brief-body">
          <PrivateStory briefing={briefing} terms={view.terms} currency={view.currency} {...you} />
        </div>
      )}
    </div>
  );
}

/** Every seat's limit and story, for those who may see all secrets. */
export function EveryBrief({ title }: { title: string }) {
  const { view, briefing } = useTable();
  return (
    <div className="card brief-body">
      <h2 className="eyebrow">{title}</h2>
      {view.terms && <p className="soft small">Each limit is on the listed terms. Other terms move it.</p>}
      {view.seats.map(({ seat, role, name, limitCents, valuation }) => (
        <details key={seat} className="seat-brief">
          <summary>
            <span className="soft small clip">
              <SideMark side={role} /> {seatTitle(view.seats, seat)} ·{' '}
              {seat === view.you?.seat ? 'You' : name}
            </span>
            <strong>{limitCents && limitInWords(role, limitCents, view.currency)}</strong>
          </summary>
          <PrivateStory
            briefing={briefing}
            terms={view.terms}
            currency={view.currency}
            seat={seat}
            valuation={valuation}
          />
        </details>
      ))}
    </div>
  );
}

function PublicFacts() {
  const { view, briefing } = useTable();
  return (
    <div className="card brief-body">
      <h2 className="eyebrow">Known to all</h2>
      <PublicBrief briefing={briefing} seats={view.seats} terms={view.terms} currency={view.currency} />
    </div>
  );
}
