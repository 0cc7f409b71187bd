import useSWR, { type SWRConfiguration, type SWRResponse } from 'swr';
import type { AgentSummary, PersonaSummary } from '../../shared/protocol/api.ts';
import type { TaskSummary } from '../../shared/protocol/briefing.ts';
import { takeEarly } from './early.ts';
import { load, type Failure } from './http.ts';

export type Resource<Data> = Pick<SWRResponse<Data, Failure>, 'data' | 'error'> & { mutate: () => unknown };

const isPassing = ({ code }: Failure) => code === 'unavailable' || code === 'rate-limited';

/** A cached GET. With no path it waits. */
export const useResource = <Data>(path: string | null, options?: SWRConfiguration<Data, Failure>) =>
  useSWR<Data, Failure>(path, (key: string) => load<Data>(key, takeEarly(key)), {
    dedupingInterval: 0,
    shouldRetryOnError: isPassing,
    ...options,
  });

const UNCHANGING = { revalidateIfStale: false, revalidateOnFocus: false, dedupingInterval: 2000 };

export const useTasks = () => useResource<{ tasks: TaskSummary[] }>('/api/tasks', UNCHANGING);

/** The ten one-to-one scenarios, on price alone or as contracts. */
export const useScenarios = (set: 'realistic' | 'contracts' = 'realistic') =>
  useResource<{ tasks: TaskSummary[] }>(`/api/tasks?topology=1b1p1s&set=${set}`, {
    ...UNCHANGING,
    keepPreviousData: true,
  });

export interface Roster {
  agents: AgentSummary[];
  personas: PersonaSummary[];
}

export const useRoster = () => useResource<Roster>('/api/agents', UNCHANGING);
