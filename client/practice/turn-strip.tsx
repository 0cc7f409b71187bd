import { useEffect, useRef, type KeyboardEvent } from 'react';
import { formatMoney } from '../../shared/price/money.ts';
import type { Message } from '../../shared/protocol/match.ts';
import { Sign } from './marks.tsx';
import { ACTIONS, marksOn, tabId, type AtTurn } from './turns.ts';

/** A turn with several moves goes by the one that matters most. */
function labelOf(moves: Message[], currency: string | undefined): string {
  const { action, priceCents } = (moves.find((move) => move.action === 'accept') ?? moves[0]) as Message;
  return action === 'offer' && priceCents ? formatMoney(priceCents, currency) : ACTIONS[action].name;
}

/** Every turn of mine at a glance, each with its gravest mark. */
export function TurnStrip({ full, step, onStep }: AtTurn) {
  const { turns, match, review } = full;
  const strip = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const [row, tab] = [strip.current, document.getElementById(tabId(step))];
    if (row && tab) row.scrollLeft = tab.offsetLeft + (tab.offsetWidth - row.clientWidth) / 2;
  }, [step]);

  function onKeyDown(event: KeyboardEvent): void {
    const next = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: turns.length - 1 }[event.key];
    if (next === undefined || !turns[next]) return;
    event.preventDefault();
    onStep(next);
    document.getElementById(tabId(next))?.focus({ preventScroll: true });
  }

  return (
    <div ref={strip} className="turn-strip" role="tablist" aria-label="Your turns">
      {turns.map((turn, place) => {
        const moves = turn.indexes.map((index) => match.messages[index] as Message);
        const [worst] = marksOn(turn.indexes, review.marks);
        return (
          <button
            key={place}
            id={tabId(place)}
            role="tab"
            aria-selected={place === step}
            aria-controls="turn-panel"
            tabIndex={place === step ? 0 : -1}
            onClick={() => onStep(place)}
            onKeyDown={onKeyDown}
          >
            <span className="soft">Round {moves[0]?.round}</span>
            <strong>{labelOf(moves, match.currency)}</strong>
            {worst && <Sign tone={worst.tone} />}
            <span className="sr-only">{worst?.title}</span>
          </button>
        );
      })}
    </div>
  );
}
