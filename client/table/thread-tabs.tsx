import type { KeyboardEvent } from 'react';
import { standingPrice, threadOf } from '../../shared/engine/thread.ts';
import { formatMoney } from '../../shared/price/money.ts';
import type { TurnControls } from '../composer/use-turn.ts';
import { hasLeft } from './seats.ts';
import { useTable } from './table-context.ts';
import { threadTitle, type Thread } from './threads.ts';

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

interface Props {
  threads: Thread[];
  current: Thread | undefined;
  turn: TurnControls;
  onChoose: (thread: Thread) => void;
}

export function ThreadTabs({ threads, current, turn, onChoose }: Props) {
  const { view } = useTable();

  const step = (event: KeyboardEvent, index: number) => {
    const next = STEPS[event.key] && threads.at((index + (STEPS[event.key] ?? 0)) % threads.length);
    if (!next) return;
    onChoose(next);
    document.getElementById(`tab-${next.id}`)?.focus();
  };

  return (
    <div className="thread-tabs" role="tablist" aria-label="Conversations">
      {threads.map((thread, index) => {
        const { id, near, far, mine } = thread;
        const price = standingPrice(threadOf(view.messages, near, far, view.leg), far);
        return (
          <button
            key={id}
            id={`tab-${id}`}
            role="tab"
            aria-selected={thread === current}
            tabIndex={thread === current ? 0 : -1}
            onClick={() => onChoose(thread)}
            onKeyDown={(event) => step(event, index)}
          >
            <span>
              {threadTitle(view, thread)}
              {mine && turn.unwritten.includes(far) && (
                <i className="due-dot">
                  <span className="sr-only">needs a move</span>
                </i>
              )}
            </span>
            <strong>{hasLeft(view, far) ? 'Left' : price ? formatMoney(price) : 'No offer'}</strong>
          </button>
        );
      })}
    </div>
  );
}
