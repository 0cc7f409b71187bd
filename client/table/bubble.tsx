import { useEffect, useRef } from 'react';
import { standingTerms } from '../../shared/engine/offer.ts';
import { roleOf, standingPrice, threadOf } from '../../shared/engine/thread.ts';
import { formatMoney } from '../../shared/price/money.ts';
import type { Action, Message, View } from '../../shared/protocol/match.ts';
import { PackageList } from '../contracts/package-list.tsx';
import { Icon } from '../ui/icon.tsx';
import { nameOf } from '../../shared/views/seats.ts';
import { useTable } from './table-context.ts';

const DEEDS: Partial<Record<Action, string>> = {
  accept: 'Accepted',
  reject: 'Declined',
  quit: 'Left the table',
};

/** What was said in its thread before a message, which may still be on its way. */
function saidBefore({ messages }: View, message: Message): Message[] {
  const index = messages.indexOf(message);
  const earlier = index < 0 ? messages : messages.slice(0, index);
  return threadOf(earlier, message.from, message.to, message.leg);
}

const isAtTheirPrice = (view: View, message: Message): boolean =>
  message.priceCents === standingPrice(saidBefore(view, message), message.to);

export function Bubble({ message, near, pending }: { message: Message; near: boolean; pending: boolean }) {
  const { view, commentary, spotlight, setSpotlight } = useTable();
  const { from, round, action, priceCents, text, delegated, note, interventions = [] } = message;
  const bluff = commentary?.bluffs.find(({ index }) => view.messages[index] === message);
  const name = nameOf(view, from);
  const speaker = !delegated ? name : from === view.you?.seat ? 'Your agent' : `${name}’s agent`;
  const onlyThePrice =
    action === 'offer' && priceCents !== null && text === formatMoney(priceCents, view.currency);
  const line = useRef<HTMLDivElement>(null);
  const lit = spotlight?.message === message;
  const sought = lit && spotlight.on === 'chart';
  useEffect(() => {
    // Where the page itself scrolls, this would pull the chart from under the pointer.
    const pageScrolls = document.documentElement.scrollHeight > innerHeight;
    if (sought && !pageScrolls) line.current?.scrollIntoView({ block: 'nearest' });
  }, [sought]);

  return (
    <div
      ref={line}
      className={`line ${roleOf(from)} ${near ? 'near' : 'far'}`}
      onPointerEnter={() => setSpotlight({ message, on: 'transcript' })}
      onPointerLeave={() => setSpotlight(undefined)}
    >
      <p className="line-about clip">
        {speaker} · {pending ? 'sending…' : `round ${round}`}
      </p>
      <div className={`bubble${pending ? ' pending' : ''}${lit && priceCents ? ' lit' : ''}`}>
        {text && !onlyThePrice && (
          <p className="said" dir="auto">
            {text}
          </p>
        )}
        {action !== 'talk' && (
          <p className="deed">
            {DEEDS[action] ?? <span className="sr-only">Offer</span>}{' '}
            {priceCents && <span className="tag">{formatMoney(priceCents, view.currency)}</span>}
            {message.conditional && (isAtTheirPrice(view, message) ? ' on that condition' : ' as written')}
          </p>
        )}
        <PackageList
          terms={view.terms}
          offered={message.terms}
          before={message.terms && standingTerms(view.terms ?? [], saidBefore(view, message))}
        />
      </div>
      {bluff && (
        <p className="aside-note bluff">
          <span>
            <strong>Bluff</strong> Gave {formatMoney(bluff.claimedCents, view.currency)} as the limit, which
            is really {formatMoney(bluff.limitCents, view.currency)}.
          </span>
        </p>
      )}
      {(note || interventions.length > 0) && (
        <div className="aside-note">
          {note && (
            <p>
              <strong>
                <Icon name="eye" size={14} /> Private note
              </strong>{' '}
              {note}
            </p>
          )}
          {interventions.map(({ kind, detail }) => (
            <p key={kind + detail}>
              <strong>
                <Icon name="warning" size={14} /> Guard rail
              </strong>{' '}
              {detail}
            </p>
          ))}
        </div>
      )}
    </div>
  );
}
