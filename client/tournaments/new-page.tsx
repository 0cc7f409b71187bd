import { useLocation } from 'wouter';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import type { OneTournament } from '../../shared/protocol/tournaments.ts';
import { OnlyFor } from '../account/only-for.tsx';
import { call } from '../net/http.ts';
import { useRoster, useScenarios } from '../net/resources.ts';
import { useAction } from '../net/use-action.ts';
import { FileButton } from '../ui/file-button.tsx';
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
        <p className="soft">A YAML or JSON file, like tournament.example.yaml.</p>
        <div className="row">
          <FileButton accept=".yaml,.yml,.json,.txt" onFile={fromFile.run}>
            Import a file
          </FileButton>
        </div>
        <Refused failure={fromFile.failure} />
      </section>
    </>
  );
}
