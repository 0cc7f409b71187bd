import { useLocation } from 'wouter';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import type { OneTournament } from '../../shared/protocol/tournaments.ts';
import { OnlyFor } from '../account/only-for.tsx';
import { call } from '../net/http.ts';
import { useRoster, useScenarios } from '../net/resources.ts';
import { useAction } from '../net/use-action.ts';
import { Page } from '../ui/page.tsx';
import { Loaded, Refused } from '../ui/states.tsx';
import { PlanForm } from './plan-form.tsx';
import './tournaments.css';

export default function NewPage() {
  return (
    <Page
      narrow
      title="New tournament"
      lead="Choose who plays and how. You see its cost and length before it starts."
    >
      <OnlyFor who="organisers">
        <Maker />
      </OnlyFor>
    </Page>
  );
}

function useMake(path: string) {
  const [, navigate] = useLocation();
  return useAction(async (plan: object) => {
    const answer = await call<OneTournament>('POST', path, plan);
    if (!isRefusal(answer)) navigate(`/tournaments/${answer.tournament.id}`);
    return answer;
  });
}

function Maker() {
  const scenarios = useScenarios();
  const roster = useRoster();
  const fromForm = useMake('/api/tournaments');
  const fromFile = useMake('/api/tournament-files');
  return (
    <>
      <Loaded resource={scenarios}>
        {({ tasks }) => (
          <Loaded resource={roster}>
            {(loaded) => (
              <PlanForm roster={loaded} tasks={tasks} busy={fromForm.busy} onSubmit={fromForm.run}>
                <Refused failure={fromForm.failure} />
              </PlanForm>
            )}
          </Loaded>
        )}
      </Loaded>
      <section className="card padded stack">
        <h2>Or from a file</h2>
        <label className="field">
          <span className="field-label">A YAML or JSON file, like tournament.example.yaml</span>
          <input
            type="file"
            className="plan-file"
            accept=".yaml,.yml,.json,.txt"
            onChange={async ({ target }) => {
              if (target.files?.[0]) await fromFile.run(target.files[0]);
              // So that the same file can be chosen again once it is mended.
              target.value = '';
            }}
          />
        </label>
        <Refused failure={fromFile.failure} />
      </section>
    </>
  );
}
