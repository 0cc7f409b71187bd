import type { CSSProperties, KeyboardEvent } from 'react';
import { standingPrice, threadOf } from '../../shared/engine/thread.ts';
import { formatMoney } from '../../shared/price/money.ts';
import type { View } from '../../shared/protocol/match.ts';
import type { TurnControls } from '../composer/use-turn.ts';
import { hasLeft } from '../../shared/views/seats.ts';
import { useTable } from './table-context.ts';
import { closedIn, threadTitle, type Thread } from './threads.ts';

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
    <div
      className="thread-tabs"
      role="tablist"
      aria-label="Conversations"
      style={{ '--columns': threads.length % 3 === 0 || threads.length > 4 ? 3 : 2 } as CSSProperties}
    >
      {threads.map((thread, index) => {
        const { id, far, mine } = thread;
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
            <strong>{stateOf(view, thread)}</strong>
          </button>
        );
      })}
    </div>
  );
}

/** Their price in the viewer's own thread, and both sides' in any other. */
function stateOf(view: View, thread: Thread): string {
  const { near, far, mine } = thread;
  if (closedIn(view, thread)) return 'Deal';
  if (hasLeft(view, far)) return 'Left';
  const said = threadOf(view.messages, near, far, view.leg);
  const prices = (mine ? [far] : [near, far]).flatMap((seat) => standingPrice(said, seat) ?? []);
  if (prices.length === 0) return 'No offer';
  return (
    prices.map((cents) => formatMoney(cents, view.currency)).join(' – ') + (view.terms ? ' + terms' : '')
  );
}
