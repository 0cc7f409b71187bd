import { useScenarios } from '../net/resources.ts';

export function useScenarioTitle(): (scenario: string) => string {
  const tasks = useScenarios().data?.tasks;
  return (scenario) => tasks?.find((task) => task.scenario === scenario)?.title ?? scenario;
}
