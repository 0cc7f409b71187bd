import { Composer } from '../composer/composer.tsx';
import { focusMessageBox } from '../composer/message-box.ts';
import type { TurnControls } from '../composer/use-turn.ts';
import { SideMark } from '../ui/marks.tsx';
import { SeatBadge } from './seat-badge.tsx';
import { hasLeft, isSeated, seatAt, seatTitle } from '../../shared/views/seats.ts';
import { useTable } from './table-context.ts';
import { closedIn, standingOffers, threadTitle, type Thread } from './threads.ts';
import { Transcript } from './transcript.tsx';

export function ThreadPanel({
  thread,
  turn,
  tabbed,
}: {
  thread: Thread;
  turn: TurnControls;
  tabbed: boolean;
}) {
  const { view } = useTable();
  const { near, far, mine } = thread;
  const open = mine && !view.outcome && !hasLeft(view, near) && !hasLeft(view, far);
  const [best, second] = standingOffers(view);
  const isBest = open && second && best?.seat === far && best.gain !== second.gain;
  const flag =
    view.mode !== 'single' &&
    (closedIn(view, thread) ? 'Deal' : isBest && (view.terms ? 'Best for you' : 'Best price'));
  const suggest = (text: string) => {
    turn.edit(far, { text });
    focusMessageBox(far);
  };
  return (
    <section
      className={mine ? 'thread card mine' : 'thread card'}
      role={tabbed ? 'tabpanel' : undefined}
      aria-label={threadTitle(view, thread)}
    >
      <div className="thread-head">
        <Party seat={far} />
        {!mine && <Party seat={near} />}
        {flag && <span className="badge good thread-flag">{flag}</span>}
      </div>
      <Transcript thread={thread} suggest={open && turn.writing ? suggest : undefined} />
      {open && turn.writing && isSeated(view) && <Composer view={view} to={far} turn={turn} />}
    </section>
  );
}

function Party({ seat }: { seat: string }) {
  const { view } = useTable();
  const party = seatAt(view, seat);
  return (
    <p className="party">
      <SideMark side={party.role} />
      <strong>{seatTitle(view.seats, seat)}</strong>
      <span className="soft clip">{party.name}</span>
      <SeatBadge seat={party} />
    </p>
  );
}
