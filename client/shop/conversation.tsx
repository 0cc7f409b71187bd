import { Fragment } from 'react';
import { formatMoney } from '../../shared/price/money.ts';
import type { View } from '../../shared/protocol/match.ts';
import type { Order } from '../../shared/protocol/shop.ts';
import { BUYER_SEAT } from '../../shared/shop/limits.ts';
import { call } from '../net/http.ts';
import { useAction } from '../net/use-action.ts';
import { Bubble } from '../table/bubble.tsx';
import { matchPath } from '../table/match-api.ts';
import { useFollow } from '../table/use-follow.ts';
import { Dots, KindBadge, SideMark } from '../ui/marks.tsx';
import { Refused } from '../ui/states.tsx';
import { shopSeatOf, SIDE_NAMES } from './views.ts';
import '../table/thread.css';

/** Every item's thread as one conversation. */
export function Conversation({ order, view }: { order: Order; view: View }) {
  // Stopping leaves each thread, and is shown once.
  const messages = view.messages.filter(
    ({ action }, at, all) => action !== 'quit' || all[at - 1]?.action !== 'quit',
  );
  const { log, onScroll } = useFollow(messages.length, false);
  const last = messages.at(-1);
  const typist = view.status === 'playing' && (last?.from === BUYER_SEAT ? 'seller far' : 'buyer near');

  return (
    <section className="thread card" aria-label="The bargaining">
      <div className="thread-head">
        {view.seats
          .slice(0, 2)
          .toReversed()
          .map(({ seat, role, name, kind }) => (
            <p key={seat} className="party">
              <SideMark side={role} />
              <strong>{SIDE_NAMES[role]}</strong>
              <span className="soft clip">{name}</span>
              <KindBadge kind={kind} />
            </p>
          ))}
      </div>
      <div className="transcript">
        <div
          ref={log}
          className="log"
          role="log"
          aria-label="Messages"
          // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so keys must reach it
          tabIndex={0}
          onScroll={onScroll}
        >
          <div className="log-lines">
            {messages.map((message, index) => {
              const begins =
                message.action !== 'quit' && shopSeatOf(message) !== shopSeatOf(messages[index - 1]);
              const item = begins && order.items.find(({ seat }) => seat === shopSeatOf(message));
              return (
                <Fragment key={index}>
                  {item && (
                    <p className="log-part small">
                      {index > 0 && 'Instead: '}
                      <strong>
                        {order.quantity} × {item.name}
                      </strong>
                      , listed at {formatMoney(item.listCents * order.quantity, order.currency)}
                    </p>
                  )}
                  <Bubble message={message} near={message.from === BUYER_SEAT} pending={false} />
                </Fragment>
              );
            })}
            {typist && (
              <p className={`bubble typing ${typist}`}>
                <Dots />
              </p>
            )}
          </div>
        </div>
      </div>
      {!view.outcome && <Controls view={view} />}
    </section>
  );
}

function Controls({ view: { id, fault } }: { view: View }) {
  const { run, failure } = useAction((path: string) => call('POST', path));
  return (
    <div className="trip-controls">
      <p className={fault ? 'danger small' : 'soft small'} role={fault && 'alert'}>
        {fault ?? 'The agents go on if you leave this page.'}
      </p>
      <div className="row">
        {fault && (
          <button className="button primary" onClick={() => void run(`${matchPath(id)}/retry`)}>
            Retry
          </button>
        )}
        <button className="button" onClick={() => void run(`/api/shop/trips/${id}/stop`)}>
          Stop
        </button>
      </div>
      <Refused failure={failure} />
    </div>
  );
}
