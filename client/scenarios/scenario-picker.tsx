import type { TaskSummary } from '../../shared/protocol/briefing.ts';
import { Select } from '../ui/fields.tsx';
import { Refused } from '../ui/states.tsx';
import { usePlayable } from './use-playable.ts';

interface Props {
  label?: string;
  /** A task id, or '' for none yet. That of an organiser's scenario names its version. */
  value: string;
  onChange: (id: string, task: TaskSummary) => void;
  /** Leaves out the tasks that the caller cannot use. */
  only?: (task: TaskSummary) => boolean;
}

/** Chooses among the built-in tasks, the contracts, one's own scenarios and the shared ones. */
export function ScenarioPicker({ label = 'Scenario', value, onChange, only = () => true }: Props) {
  const { data = [], error, isLoading } = usePlayable();
  const groups = data.map((group) => ({ ...group, tasks: group.tasks.filter(only) }));
  const find = (wanted: string) => groups.flatMap(({ tasks }) => tasks).find(({ id }) => id === wanted);
  const choose = (id: string) => {
    const task = find(id);
    if (task) onChange(id, task);
  };
  return (
    <div className="field">
      <Select label={label} value={value} onChange={choose}>
        {!find(value) && (
          <option value={value} disabled>
            {isLoading ? 'Loading…' : value ? 'The version chosen earlier' : 'Choose a scenario'}
          </option>
        )}
        {groups
          .filter(({ tasks }) => tasks.length > 0)
          .map((group) => (
            <optgroup key={group.label} label={group.label}>
              {group.tasks.map(({ id, title }) => (
                <option key={id} value={id}>
                  {title}
                </option>
              ))}
            </optgroup>
          ))}
      </Select>
      <Refused failure={error} />
    </div>
  );
}
