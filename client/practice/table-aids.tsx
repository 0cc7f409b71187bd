import { lazy, Suspense, useState } from 'react';
import { Link } from 'wouter';
import type { SeatedView } from '../../shared/engine/table.ts';
import { formatMoney } from '../../shared/price/money.ts';
import type { View } from '../../shared/protocol/match.ts';
import type { Aids, Drill, Preparation } from '../../shared/protocol/practice.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import { call } from '../net/http.ts';
import { useResource } from '../net/resources.ts';
import { matchPath } from '../table/match-api.ts';
import { isSeated } from '../../shared/views/seats.ts';
import { useTable } from '../table/table-context.ts';
import { Dialog } from '../ui/dialog.tsx';
import { HintCard } from './hint-card.tsx';
import { Goals, Lesson } from './marks.tsx';
import { reviewPath } from './paths.ts';

const PreparationForm = lazy(async () => ({
  default: (await import('./preparation-form.tsx')).PreparationForm,
}));

/** What helps a player during a match: a drill's goals, hints, and their plan. */
export default function TableAids({ view }: { view: View }) {
  const coached = isSeated(view) && !view.outcome && view.contest?.kind !== 'study';
  const { data: aids, mutate } = useResource<Aids>(coached ? `${matchPath(view.id)}/aids` : null, {
    revalidateOnFocus: false,
  });
  if (!coached || !aids) return null;
  return (
    <>
      {aids.drill && <DrillCard drill={aids.drill} />}
      {aids.retries && (
        <p className="card coach-card small">
          This is a retry, so it counts nowhere.{' '}
          <Link href={reviewPath(aids.retries)}>Back to the review</Link>
        </p>
      )}
      {aids.hints && view.status !== 'waiting' && !view.delegation && (
        <HintCard key={view.turn?.id} view={view} />
      )}
      <Plan view={view} aids={aids} onSaved={(saved) => void mutate(saved, { revalidate: false })} />
    </>
  );
}

const DrillCard = ({ drill }: { drill: Drill }) => (
  <section className="card coach-card stack small" aria-label="Drill">
    <h2 className="eyebrow">Drill: {drill.title}</h2>
    <Goals goals={drill.goals.map((goal) => ({ goal }))} />
    <details>
      <summary>The lesson</summary>
      <Lesson lesson={drill.lesson} />
    </details>
  </section>
);

function Plan({ view, aids, onSaved }: { view: SeatedView; aids: Aids; onSaved: (aids: Aids) => void }) {
  const { covered } = useTable();
  const [editing, setEditing] = useState(false);
  const { preparation } = aids;
  const { seat, role, limitCents } = view.you;
  const open = aids.mayPrepare && !view.messages.some(({ from, free }) => from === seat && !free);
  if (covered || (!open && !preparation)) return null;

  async function save(sheet: Preparation) {
    const answer = await call<Aids>('POST', `${matchPath(view.id)}/preparation`, sheet);
    if (isRefusal(answer)) return answer;
    onSaved(answer);
    return setEditing(false);
  }
  return (
    <section className="card coach-card row spread small" aria-label="Your plan">
      {preparation ? (
        <p>
          Your plan: open at <strong>{formatMoney(preparation.openingCents, view.currency)}</strong>, aim for{' '}
          <strong>{formatMoney(preparation.targetCents, view.currency)}</strong>.
        </p>
      ) : (
        <p className="soft">Before your first move</p>
      )}
      {open && (
        <button className={preparation ? 'text-button' : 'button'} onClick={() => setEditing(true)}>
          {preparation ? 'Change it' : 'Make a plan'}
        </button>
      )}
      {editing && (
        <Dialog title="Make a plan" onClose={() => setEditing(false)}>
          <div className="stack">
            <p className="soft">
              The other side does not see it. Afterwards, your review holds it against what happened.
              {view.terms && ' Give each price for the listing’s terms.'}
            </p>
            <Suspense>
              <PreparationForm
                side={role}
                currency={view.currency}
                limitCents={limitCents}
                saved={preparation ?? { walkAwayCents: limitCents }}
                onSave={save}
              />
            </Suspense>
          </div>
        </Dialog>
      )}
    </section>
  );
}
