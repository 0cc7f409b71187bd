import { join } from 'node:path';
import { SCENARIOS } from '../../shared/ratings/season.ts';
import { PACKAGE_ROOT } from '../package-root.ts';
import { loadScenarios, type ReadScenario } from './read-scenarios.ts';

export const BUILT_IN_FILES = [...SCENARIOS, 'outdoor-gear', ...SCENARIOS.map((name) => `contracts/${name}`)];

export const readBuiltIn = (name: string): ReadScenario[] =>
  loadScenarios(join(PACKAGE_ROOT, 'scenarios', `${name}.yaml`));
