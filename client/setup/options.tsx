import type { AgentSummary } from '../../shared/protocol/api.ts';
import type { TaskSummary } from '../../shared/protocol/briefing.ts';

const GROUPS = [
  ['bot', 'Bots, easiest first'],
  ['model', 'Language models'],
] as const;

export const AgentOptions = ({ agents }: { agents: AgentSummary[] }) =>
  GROUPS.filter(([kind]) => agents.some((agent) => agent.kind === kind)).map(([kind, label]) => (
    <optgroup key={kind} label={label}>
      {agents
        .filter((agent) => agent.kind === kind)
        .map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
    </optgroup>
  ));

export const TaskOptions = ({ tasks, by }: { tasks: TaskSummary[]; by: 'id' | 'scenario' }) =>
  tasks.map((task) => (
    <option key={task.id} value={task[by] ?? ''}>
      {task.title}
    </option>
  ));
