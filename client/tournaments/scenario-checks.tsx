import type { TaskSummary } from '../../shared/protocol/briefing.ts';
import { MAX_SCENARIOS } from '../../shared/tournaments/limits.ts';
import { usePlayable } from '../scenarios/use-playable.ts';
import { IssuesChoice } from '../setup/issues-choice.tsx';
import { Refused } from '../ui/states.tsx';

interface Choice {
  scenarios: string[];
  contracts: boolean;
}

interface Props {
  /** The built-in ones. */
  tasks: TaskSummary[];
  choice: Choice;
  onChange: (choice: Choice) => void;
}

/** What a plan calls a scenario. */
export const nameOf = ({ id, set, scenario }: TaskSummary): string => (set === 'own' ? id : (scenario ?? id));

export function ScenarioChecks({ tasks, choice, onChange }: Props) {
  const { scenarios, contracts } = choice;
  const { data: groups = [], error } = usePlayable();
  const own = (withTerms: boolean) =>
    groups
      .flatMap((group) => group.tasks)
      .filter(({ set, seats, terms }) => set === 'own' && seats.length === 2 && Boolean(terms) === withTerms);
  const choose = (withTerms: boolean, isChosen: (name: string) => boolean) =>
    onChange({ contracts: withTerms, scenarios: [...tasks, ...own(withTerms)].map(nameOf).filter(isChosen) });

  const checks = (offered: TaskSummary[]) => (
    <div className="scenario-checks">
      {offered.map((task) => {
        const checked = scenarios.includes(nameOf(task));
        return (
          <label key={task.id} className="check">
            <input
              type="checkbox"
              checked={checked}
              required={scenarios.length === 0}
              disabled={!checked && scenarios.length >= MAX_SCENARIOS}
              onChange={() =>
                choose(contracts, (name) => scenarios.includes(name) !== (name === nameOf(task)))
              }
            />
            <bdi>{task.title}</bdi>
          </label>
        );
      })}
    </div>
  );
  return (
    <fieldset className="field">
      <legend>
        <h2>Scenarios</h2>
      </legend>
      <p className="soft small">Up to {MAX_SCENARIOS}. Each pair plays each twice, once from each side.</p>
      <IssuesChoice
        withTerms={contracts}
        onChange={(withTerms) => choose(withTerms, (name) => scenarios.includes(name))}
      />
      {checks(tasks)}
      {own(contracts).length > 0 && (
        <>
          <h3>Your own, and shared</h3>
          <p className="soft small">
            Anyone can watch a tournament, so both sides’ briefs and limits become public.
          </p>
          {checks(own(contracts))}
        </>
      )}
      {own(!contracts).length > 0 && (
        <p className="soft small">
          Organisers’ scenarios{' '}
          {contracts ? 'with no terms are under “Price only”' : 'with terms are under “Price and terms”'}.
        </p>
      )}
      <Refused failure={error} />
    </fieldset>
  );
}
