import { lazy, Suspense, useState, type ReactNode } from 'react';
import { ConfirmOverflow, SendAll } from '../composer/turn-controls.tsx';
import { useTurn } from '../composer/use-turn.ts';
import { Empty } from '../ui/states.tsx';
import { useMedia } from '../ui/use-media.ts';
import { useTable } from './table-context.ts';
import { ThreadPanel } from './thread-panel.tsx';
import { ThreadTabs } from './thread-tabs.tsx';
import { closedIn, threadsOf } from './threads.ts';
import './thread.css';

const DelegatePanel = lazy(() => import('../delegate/delegate-panel.tsx'));

const MOST_SIDE_BY_SIDE = 3;

/** The middle of the table: a bar, and the threads side by side, or in tabs where room is short. */
export function Floor({ bar }: { bar: ReactNode }) {
  const { view } = useTable();
  const turn = useTurn();
  const threads = threadsOf(view);
  const tabbed = threads.length > (useMedia('(width < 70rem)') ? 1 : MOST_SIDE_BY_SIDE);

  // A tab is chosen for one turn. The next opens on a thread that it concerns.
  const [choice, setChoice] = useState<{ id: string; turnId?: string }>();
  const chosen = threads.find(({ id }) => id === choice?.id);
  const due = threads.filter(({ mine, far }) => mine && view.turn?.to.includes(far));
  const stays = chosen && (choice?.turnId === view.turn?.id || due.length === 0 || due.includes(chosen));
  const current = stays ? chosen : (due[0] ?? threads.find((thread) => closedIn(view, thread)) ?? threads[0]);

  return (
    <div className="floor">
      {bar}
      {tabbed && (
        <ThreadTabs
          threads={threads}
          current={current}
          turn={turn}
          onChoose={({ id }) => setChoice({ id, turnId: view.turn?.id })}
        />
      )}
      {threads.length === 0 ? (
        <Empty title="These conversations are private">
          <p>People are bargaining in this market. Everything is shown when it closes.</p>
        </Empty>
      ) : (
        <div className="threads">
          {(tabbed && current ? [current] : threads).map((thread) => (
            <ThreadPanel key={thread.id} thread={thread} turn={turn} tabbed={tabbed} />
          ))}
        </div>
      )}
      {view.delegation && !view.outcome && (
        <Suspense>
          <DelegatePanel delegation={view.delegation} turn={turn} />
        </Suspense>
      )}
      <SendAll turn={turn} />
      <ConfirmOverflow turn={turn} />
    </div>
  );
}
