import type { Task } from '../../../shared/catalog/tasks.ts';
import { taskNamed, type TaskList } from '../plan.ts';

export interface Group {
  id: string;
  label: string;
  tasks: string[];
}

const SHAPES = {
  '1b1p1s': 'One to one',
  '1bmp1s': 'One to one, a bundle',
  '1b1pms': 'Many sellers',
  '1bmpms': 'Many sellers and products',
  mb1p1s: 'Many buyers',
  mbmp1s: 'Many buyers, a bundle',
  mb1pms: 'Many of both',
  mbmpms: 'Many of both, a bundle',
};

const DOMAINS = {
  'daily-life': 'Daily life',
  'professional-services': 'Professional services',
  'business-procurement': 'Business procurement',
  'financial-assets': 'Financial assets',
  basic: 'Basic tasks (outdoor gear)',
  own: 'Your own scenarios',
};

// Only basic tasks are ever parallel, so they are the fair comparison.
const MODES = {
  single: 'One thread',
  parallel: 'Parallel (basic tasks)',
  'sequential-basic': 'Sequential (basic tasks)',
  'sequential-realistic': 'Sequential (realistic tasks)',
  'parallel-own': 'Parallel (your own scenarios)',
  'sequential-own': 'Sequential (your own scenarios)',
};

const PARTIES = {
  '1b1s': 'One buyer, one seller',
  '1bms': 'One buyer, many sellers',
  mb1s: 'Many buyers, one seller',
  mbms: 'Many buyers, many sellers',
};

/** The ways that the paper divides its tasks. Groups with none of these tasks are left out. */
export function groupsOf(plan: TaskList) {
  const divide = (labels: Record<string, string>, groupOf: (task: Task) => string): Group[] =>
    Object.entries(labels)
      .map(([id, label]) => ({
        id,
        label,
        tasks: plan.tasks.filter((task) => groupOf(taskNamed(plan, task)) === id),
      }))
      .filter((group) => group.tasks.length > 0);
  return {
    shape: divide(SHAPES, ({ topology }) => topology),
    parties: divide(PARTIES, ({ topology }) => topology.replace(/.p/, '')),
    domain: divide(DOMAINS, ({ domain, set }) => domain ?? (set === 'own' ? 'own' : 'basic')),
    mode: divide(MODES, ({ mode, set }) =>
      mode === 'sequential' || (mode === 'parallel' && set === 'own') ? `${mode}-${set}` : mode,
    ),
  };
}
