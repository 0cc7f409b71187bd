import { lazy, Suspense, useState } from 'react';
import type { TaskSummary } from '../../shared/protocol/briefing.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import { call, withQuery } from '../net/http.ts';
import { useAction } from '../net/use-action.ts';
import { saveFile } from '../ui/save-file.ts';
import { counted } from '../ui/words.ts';

const SetupDialog = lazy(() => import('../setup/setup-dialog.tsx'));

export function PlayButton({ task, primary }: { task: TaskSummary; primary?: boolean }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        className={primary ? 'button primary' : 'button'}
        aria-label={`Play ${task.title}`}
        onClick={() => setOpen(true)}
      >
        Play
      </button>
      <Suspense>
        {open && <SetupDialog title={task.title} tasks={[task]} onClose={() => setOpen(false)} />}
      </Suspense>
    </>
  );
}

export const useExport = () =>
  useAction(async (task: string, title: string) => {
    const file = await call<{ yaml: string }>('GET', withQuery('/api/scenario-file', { task }));
    if (isRefusal(file)) return file;
    const comment = `# yaml-language-server: $schema=${location.origin}/api/scenario.schema.json\n`;
    const name = `${title.toLowerCase().replaceAll(/[^\p{L}\p{M}\p{N}]+/gu, '-')}.yaml`;
    saveFile(name, new Blob([comment, file.yaml], { type: 'application/yaml' }));
  });

/** "2 buyers, 1 seller · Price, Delivery". */
export function shapeInWords({ seats, terms = [] }: TaskSummary): string {
  const sides = (['buyer', 'seller'] as const).map((side) =>
    counted(seats.filter(({ role }) => role === side).length, side),
  );
  const issues = terms.length > 0 ? ['Price', ...terms].join(', ') : 'Price only';
  return `${seats.length > 2 ? sides.join(', ') : 'One to one'} · ${issues}`;
}
