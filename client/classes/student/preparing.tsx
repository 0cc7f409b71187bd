import { useState } from 'react';
import { formatMoney } from '../../../shared/price/money.ts';
import type { Assignment } from '../../../shared/protocol/classes.ts';
import type { Preparation } from '../../../shared/protocol/practice.ts';
import { isRefusal } from '../../../shared/protocol/refusal.ts';
import { call } from '../../net/http.ts';
import { PreparationForm } from '../../practice/preparation-form.tsx';
import { Brief } from '../../table/brief.tsx';
import { Page } from '../../ui/page.tsx';
import { StillTable } from '../still-table.tsx';
import { exerciseApi } from '../words.ts';

interface Props {
  assignment: Assignment;
  brief: NonNullable<Assignment['brief']>;
  onSaved: () => unknown;
}

export function Preparing({ assignment, brief: { match, briefing, preparation }, onSaved }: Props) {
  const [editing, setEditing] = useState(false);
  const { you } = match;
  if (!you) return null;
  async function save(sheet: Preparation) {
    const answer = await call('POST', `${exerciseApi(assignment.id)}/preparation`, sheet);
    if (isRefusal(answer)) return answer;
    await onSaved();
    return setEditing(false);
  }
  const lead =
    assignment.stage === 'live'
      ? 'The others have begun. Read your brief while we find you a partner.'
      : 'Read your brief and make a plan. Your table opens by itself.';
  return (
    <Page title={`You are the ${you.role}`} lead={lead}>
      <StillTable view={match} briefing={briefing}>
        <div className="class-preparing">
          <Brief />
          <section className="card padded stack" aria-label="Your plan">
            <h2>Your plan</h2>
            {preparation && !editing ? (
              <>
                <output>
                  Saved. You open at {formatMoney(preparation.openingCents, match.currency)}, aim for{' '}
                  {formatMoney(preparation.targetCents, match.currency)} and walk away beyond{' '}
                  {formatMoney(preparation.walkAwayCents, match.currency)}.
                </output>
                <button className="button" onClick={() => setEditing(true)}>
                  Change my plan
                </button>
              </>
            ) : (
              <PreparationForm
                side={you.role}
                currency={match.currency}
                limitCents={you.limitCents}
                saved={preparation}
                onSave={save}
              />
            )}
          </section>
        </div>
      </StillTable>
    </Page>
  );
}
