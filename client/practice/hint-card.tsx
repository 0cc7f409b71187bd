import { useState } from 'react';
import type { View } from '../../shared/protocol/match.ts';
import type { Hint } from '../../shared/protocol/practice.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import { useDrafts } from '../composer/drafts.ts';
import { focusMessageBox } from '../composer/message-box.ts';
import { call } from '../net/http.ts';
import { useAction } from '../net/use-action.ts';
import { matchPath } from '../table/match-api.ts';
import { nameOf } from '../../shared/views/seats.ts';
import { useTable } from '../table/table-context.ts';
import { Refused } from '../ui/states.tsx';
import { Suggestion } from './marks.tsx';

/** A hint for one turn, in two doses: the idea first, and a move only if that is not enough. */
export function HintCard({ view }: { view: View }) {
  const { covered } = useTable();
  const [hint, setHint] = useState<Hint>();
  const [showsMove, setShowsMove] = useState(false);
  const [, setDrafts] = useDrafts(view.id);
  const ask = useAction(async () => {
    const answer = await call<{ hint: Hint }>('GET', `${matchPath(view.id)}/hint`);
    return isRefusal(answer) ? answer : setHint(answer.hint);
  });
  if (covered) return null;

  function adopt({ moves }: Hint, sheet: HTMLDialogElement | null): void {
    setDrafts(
      Object.fromEntries(
        moves.map(({ to, text, action }) => [to, { text, ...(action === 'reject' && { action }) }]),
      ),
    );
    // On a phone this card is in a sheet, which covers the composer.
    sheet?.close();
    focusMessageBox(moves[0]?.to ?? '');
  }
  const [label, act] = !hint
    ? ['Get a hint', () => void (view.turn && ask.run())]
    : showsMove
      ? ['Use these words', (button: HTMLElement) => adopt(hint, button.closest('dialog'))]
      : ['Show me a move', () => setShowsMove(true)];

  return (
    <section className={`card coach-card small ${hint ? 'stack' : 'row spread'}`} aria-label="Hint">
      <div className="stack" aria-live="polite">
        {hint ? (
          <p>
            <strong>{hint.title}.</strong> {hint.why}
          </p>
        ) : (
          <p className="soft">Not sure what to do?</p>
        )}
        {showsMove &&
          hint?.moves.map(({ to, text }) => (
            <Suggestion key={to} label={view.mode === 'single' ? 'Try' : `To ${nameOf(view, to)}`}>
              {text}
            </Suggestion>
          ))}
      </div>
      <button
        className="button"
        aria-disabled={!view.turn || ask.busy}
        onClick={(event) => act(event.currentTarget)}
      >
        {label}
      </button>
      <Refused failure={ask.failure} />
    </section>
  );
}
