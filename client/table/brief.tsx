import { formatMoney } from '../../shared/price/money.ts';
import type { Fact, PrivateBrief } from '../../shared/protocol/briefing.ts';
import type { View } from '../../shared/protocol/match.ts';
import { Icon } from '../ui/icon.tsx';
import { SideMark } from '../ui/marks.tsx';
import { seatAt, seatTitle, seesSecrets } from './seats.ts';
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

const Story = ({ brief }: { brief: PrivateBrief | undefined }) =>
  brief?.paragraphs.map((paragraph) => (
    <p key={paragraph} className="story">
      {paragraph}
    </p>
  ));

function OwnBrief({ you }: { you: NonNullable<View['you']> }) {
  const { briefing, covered, setCovered } = useTable();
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
        <p>{brief?.headline}</p>
        <p className="secret-limit">{covered ? 'Limit covered' : limitInWords(you.role, you.limitCents)}</p>
        <p className="secret-goal">
          Every dollar {you.role === 'buyer' ? 'under' : 'over'} it is yours to keep.
        </p>
      </div>
      {!covered && (
        <div className="brief-body">
          <Story brief={brief} />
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
      {view.seats.map(({ seat, role, name, limitCents }) => (
        <details key={seat} className="seat-brief">
          <summary>
            <span className="soft small clip">
              <SideMark side={role} /> {seatTitle(view.seats, seat)} ·{' '}
              {seat === view.you?.seat ? 'You' : name}
            </span>
            <strong>{limitCents && limitInWords(role, limitCents)}</strong>
          </summary>
          <Story brief={briefing.briefs.find((brief) => brief.seat === seat)} />
        </details>
      ))}
    </div>
  );
}

const Facts = ({ facts }: { facts: Fact[] }) =>
  facts.length > 0 && (
    <dl className="facts">
      {facts.map(({ label, value }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );

function PublicFacts() {
  const { view, briefing } = useTable();
  return (
    <div className="card brief-body">
      <h2 className="eyebrow">Known to all</h2>
      <p className="story">{briefing.summary}</p>
      {briefing.listings.map(({ seat, label, products, facts }) => {
        const { askingCents } = seatAt(view, seat);
        const asking = askingCents ? [{ label: 'Asking', value: formatMoney(askingCents) }] : [];
        return (
          <div key={seat} className="listing stack">
            <h3>
              <SideMark side="seller" />{' '}
              {view.mode === 'single' ? label : `${seatTitle(view.seats, seat)}: ${label}`}
            </h3>
            <Facts facts={[...asking, ...facts]} />
            {products.map((product) => (
              <div key={product.id}>
                <h4>{product.name}</h4>
                <Facts facts={product.facts} />
              </div>
            ))}
          </div>
        );
      })}
      {briefing.market.length > 0 && (
        <div className="listing stack">
          <h3>The market</h3>
          <Facts facts={briefing.market} />
        </div>
      )}
    </div>
  );
}
