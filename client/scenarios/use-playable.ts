import useSWR from 'swr';
import type { TaskSummary } from '../../shared/protocol/briefing.ts';
import type { ScenarioList } from '../../shared/protocol/scenarios.ts';
import { load, withQuery, type Failure } from '../net/http.ts';
import { useResource } from '../net/resources.ts';

export interface TaskGroup {
  label: string;
  tasks: TaskSummary[];
}

const CONTRACTS = '/api/tasks?set=contracts';
/** Enough for all that one author can keep. */
const PAGES = 4;

/** The ten scenarios in their versions with terms. */
export const useContracts = () =>
  useResource<{ tasks: TaskSummary[] }>(CONTRACTS, { revalidateIfStale: false, revalidateOnFocus: false });

async function loadOwn(whose: 'mine' | 'shared'): Promise<TaskSummary[]> {
  const tasks: TaskSummary[] = [];
  let before: string | null | undefined;
  for (let page = 0; page < PAGES && before !== null; page++) {
    const list: ScenarioList = await load(withQuery('/api/scenarios', { whose, before }));
    tasks.push(...list.scenarios.filter(({ mine }) => mine === (whose === 'mine')).map(({ task }) => task));
    before = list.next;
  }
  return tasks;
}

async function loadGroups(): Promise<TaskGroup[]> {
  const [mine, shared, { tasks }, contracts] = await Promise.all([
    loadOwn('mine'),
    loadOwn('shared'),
    load<{ tasks: TaskSummary[] }>('/api/tasks'),
    load<{ tasks: TaskSummary[] }>(CONTRACTS),
  ]);
  const isMain = ({ set, topology }: TaskSummary) => set === 'realistic' && topology === '1b1p1s';
  return [
    { label: 'Your own', tasks: mine },
    { label: 'Price only', tasks: tasks.filter(isMain) },
    { label: 'Price and terms', tasks: contracts.tasks },
    { label: 'Shared by organisers', tasks: shared },
    { label: 'Bundles, markets and basic tasks', tasks: tasks.filter((task) => !isMain(task)) },
  ];
}

/** Every task that this browser's player can start, in groups. */
export const usePlayable = () => useSWR<TaskGroup[], Failure>('playable tasks', loadGroups);
