import { z } from 'zod';
import { CONTRACT_TASKS, summaryOf, TASKS } from '../../shared/catalog/tasks.ts';
import { AgentSummary, PersonaSummary } from '../../shared/protocol/api.ts';
import { TaskSummary } from '../../shared/protocol/briefing.ts';
import type { Services } from '../services.ts';

const TaskQuery = z.object({
  topology: TaskSummary.shape.topology.optional(),
  set: z
    .enum(['basic', 'realistic', 'contracts'])
    .optional()
    .describe("When absent, the benchmark's 111: basic and realistic."),
});
const Tasks = z.object({ tasks: z.array(TaskSummary) });
const Roster = z.object({ agents: z.array(AgentSummary), personas: z.array(PersonaSummary) });

/** What can be played, and against whom. */
export function catalogRoutes({ api, agents }: Services): void {
  const tasks = TASKS.map(summaryOf);
  const contracts = CONTRACT_TASKS.map(summaryOf);
  api.open(
    'get',
    '/tasks',
    { summary: 'List the tasks', input: TaskQuery, output: Tasks },
    ({ input: { topology, set } }) => ({
      tasks: (set === 'contracts' ? contracts : tasks).filter(
        (task) => task.topology === (topology ?? task.topology) && task.set === (set ?? task.set),
      ),
    }),
  );
  api.open('get', '/agents', { summary: 'List the bots, models and personas', output: Roster }, () => ({
    agents: agents.list(),
    personas: agents.personas(),
  }));
}
