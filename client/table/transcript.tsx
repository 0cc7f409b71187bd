import { Fragment } from 'react';
import { roleOf } from '../../shared/engine/thread.ts';
import type { Message } from '../../shared/protocol/match.ts';
import { Icon } from '../ui/icon.tsx';
import { Dots } from '../ui/marks.tsx';
import { Bubble } from './bubble.tsx';
import { Opening } from './opening.tsx';
import { isMyTurn, nameOf, seatAt } from '../../shared/views/seats.ts';
import { useTable } from './table-context.ts';
import { owesMessage, type Thread } from './threads.ts';
import { useFollow } from './use-follow.ts';

export function Transcript({ thread, suggest }: { thread: Thread; suggest?: (text: string) => void }) {
  const { view, briefing, pending, typing } = useTable();
  const { near, far, mine } = thread;
  const unsettled = (mine && pending ? pending.turn.moves : [])
    .filter(({ to }) => to === far)
    .map(({ action = 'talk', priceCents = null, terms, text = '' }): Message => ({
      round: view.round,
      leg: view.leg,
      from: near,
      to: far,
      action,
      priceCents,
      terms,
      text,
    }));
  const messages = [...thread.messages, ...unsettled];
  const { log, behind, onScroll, catchUp } = useFollow(messages.length, unsettled.length > 0);

  const isTyping = (from: string, to: string) =>
    seatAt(view, from).kind === 'human' && !seatAt(view, from).delegate
      ? typing.includes(from) && (mine || !view.you) && !view.outcome
      : owesMessage(view, from, to);
  const nearTypes = mine ? view.turn?.to.includes(far) && !isMyTurn(view) : isTyping(near, far);
  const typist = isTyping(far, near) ? far : nearTypes ? near : undefined;

  return (
    <div className="transcript">
      {/* The table announces each move as a sentence, so the log itself keeps quiet. */}
      <div
        ref={log}
        className="log"
        role="log"
        aria-live="off"
        aria-label="Messages"
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so keys must reach it
        tabIndex={0}
        onScroll={onScroll}
      >
        <div className="log-lines">
          {messages.length === 0 && !typist && <Opening thread={thread} suggest={suggest} />}
          {messages.map((message, index) => (
            <Fragment key={index}>
              {message.leg && message.leg !== messages[index - 1]?.leg && (
                <p className="log-part eyebrow">
                  Part {message.leg}: {briefing.legs[message.leg - 1]}
                </p>
              )}
              <Bubble
                message={message}
                near={message.from === near}
                pending={index >= thread.messages.length}
              />
            </Fragment>
          ))}
          {view.leg && !view.outcome && messages.length > 0 && view.leg !== messages.at(-1)?.leg && (
            <p className="log-part eyebrow">
              Part {view.leg}: {briefing.legs[view.leg - 1]}
            </p>
          )}
          {typist && (
            <p className={`bubble typing ${roleOf(typist)} ${typist === near ? 'near' : 'far'}`}>
              <Dots />
              <span className="sr-only">{nameOf(view, typist)} is typing</span>
            </p>
          )}
        </div>
      </div>
      {behind && (
        <button className="button primary catch-up" onClick={catchUp}>
          <Icon name="down" size={16} />
          {messages.at(-1)?.action === 'offer' ? 'New offer' : 'New message'}
        </button>
      )}
    </div>
  );
}
