import { useEffect, useId, type KeyboardEvent } from 'react';
import { tableOf, type SeatedView } from '../../shared/engine/table.ts';
import { standingPrice } from '../../shared/engine/thread.ts';
import { currencySign, formatMoney } from '../../shared/price/money.ts';
import { readPriceBox, writePriceBox } from '../../shared/price/price-box.ts';
import { MAX_TEXT_LENGTH } from '../../shared/protocol/limits.ts';
import { nameOf } from '../../shared/views/seats.ts';
import { focusMessageBox, messageBoxId } from './message-box.ts';
import { OfferRow } from './offer-row.tsx';
import { isMove, nudged, type ExplicitMove } from './read-draft.ts';
import { Reading } from './reading.tsx';
import type { TurnControls } from './use-turn.ts';
import './composer.css';

const NUDGES: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

const isPaste = (event: Event) =>
  event instanceof InputEvent && /^insertFrom(Paste|Drop)/.test(event.inputType);

function sendLabel({ action, priceCents }: ExplicitMove, currency: string | undefined): string {
  if (!priceCents) return 'Send';
  return `${action === 'accept' ? 'Accept' : 'Offer'} ${formatMoney(priceCents, currency)}`;
}

export function Composer({ view, to, turn }: { view: SeatedView; to: string; turn: TurnControls }) {
  const readingId = useId();
  const draft = turn.drafts[to] ?? {};
  const reading = turn.read(to);
  const move = isMove(reading) ? reading : undefined;
  const name = nameOf(view, to);

  // On arrival the box takes the focus, unless something has it or a keyboard would slide over the table.
  useEffect(() => {
    const unclaimed = document.activeElement?.matches('body, main');
    if (unclaimed && matchMedia('(pointer: fine)').matches) focusMessageBox(to);
  }, [to]);

  function onEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    const next = turn.unwritten.find((seat) => seat !== to);
    if (move && next) focusMessageBox(next);
    else turn.submit(to);
  }

  function onPriceKey(event: KeyboardEvent): void {
    const steps = NUDGES[event.key];
    if (!steps) return onEnter(event);
    event.preventDefault();
    const { messages, seat, askingCents } = tableOf(view, to);
    const from =
      readPriceBox(draft.price ?? '', view.currency) ??
      move?.priceCents ??
      standingPrice(messages, seat) ??
      standingPrice(messages, to) ??
      askingCents;
    if (from)
      turn.edit(to, {
        price: writePriceBox(nudged(from, event.shiftKey ? steps * 10 : steps), view.currency),
        action: undefined,
      });
  }

  return (
    <div className="composer">
      <OfferRow view={view} to={to} turn={turn} />
      {turn.Controls && <turn.Controls view={view} to={to} turn={turn} reading={reading} />}
      <div className="composer-box">
        <textarea
          id={messageBoxId(to)}
          rows={1}
          dir="auto"
          maxLength={MAX_TEXT_LENGTH}
          enterKeyHint="send"
          aria-label={`Message to ${name}`}
          aria-describedby={readingId}
          placeholder={`Write to ${name}…`}
          value={draft.text ?? ''}
          onChange={({ target, nativeEvent }) =>
            turn.edit(to, { text: target.value, ...(isPaste(nativeEvent) && { pasted: true }) })
          }
          onKeyDown={onEnter}
        />
        <Reading id={readingId} view={view} to={to} turn={turn} reading={reading} />
        <div className="composer-send">
          <label className="price-box">
            <span aria-hidden="true">{currencySign(view.currency)}</span>
            <input
              inputMode="decimal"
              autoComplete="off"
              aria-label={`Price for ${name}`}
              aria-describedby={readingId}
              placeholder={move?.priceCents ? writePriceBox(move.priceCents, view.currency) : 'Price'}
              value={draft.price ?? ''}
              onChange={(event) => turn.edit(to, { price: event.target.value, action: undefined })}
              onKeyDown={onPriceKey}
            />
          </label>
          {turn.sharesSend ? (
            <button
              className="button quiet"
              aria-disabled={!turn.together || !move}
              onClick={() => move && turn.copyToAll(to)}
            >
              Copy to all
            </button>
          ) : (
            <button
              className="button primary"
              aria-disabled={!move || !(turn.due.includes(to) || turn.isFree(move))}
              onClick={() => turn.submit(to)}
            >
              {move ? sendLabel(move, view.currency) : 'Send'}
            </button>
          )}
        </div>
      </div>
    </div>
  );
}
