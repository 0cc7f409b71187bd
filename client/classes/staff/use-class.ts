import type { Classroom } from '../../../shared/protocol/classes.ts';
import { useResource, useRoster } from '../../net/resources.ts';
import { useFeed } from '../../net/use-feed.ts';
import { usePlayable } from '../../scenarios/use-playable.ts';
import { classApi } from '../words.ts';

/** Nothing announces that a phone has gone quiet, so staff's pages also look again this often. */
export const PRESENCE = { refreshInterval: 3000 };

export function useClass(id: string) {
  const classroom = useResource<Classroom>(classApi(id), PRESENCE);
  useFeed(`class-staff:${id}`, classroom.mutate);
  return classroom;
}

export interface Part {
  classroom: Classroom;
  refresh: () => unknown;
}

/** Gives the name of a task or an agent. */
export function useNames(): (id: string) => string | undefined {
  const tasks = usePlayable().data?.flatMap((group) => group.tasks);
  const agents = useRoster().data?.agents;
  return (id) =>
    tasks?.find((task) => task.id === id)?.title ?? agents?.find((agent) => agent.id === id)?.name;
}
