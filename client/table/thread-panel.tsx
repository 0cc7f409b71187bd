import { Composer } from '../composer/composer.tsx';
import type { TurnControls } from '../composer/use-turn.ts';
import { KindBadge, SideMark } from '../ui/marks.tsx';
import { hasLeft, isSeated, seatAt, seatTitle } from './seats.ts';
import { useTable } from './table-context.ts';
import { threadTitle, type Thread } from './threads.ts';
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
  const closedHere =
    view.outcome && [view.outcome.buyer, view.outcome.seller].every((seat) => seat === near || seat === far);
  return (
    <section
      className={mine ? 'thread card mine' : 'thread card'}
      role={tabbed ? 'tabpanel' : undefined}
      aria-label={threadTitle(view, thread)}
    >
      <div className="thread-head">
        <Party seat={far} />
        {!mine && <Party seat={near} />}
        {closedHere && view.mode !== 'single' && <span className="badge good">Deal</span>}
      </div>
      <Transcript thread={thread} suggest={open ? (text) => turn.edit(far, { text }) : undefined} />
      {open && isSeated(view) && <Composer view={view} to={far} turn={turn} />}
    </section>
  );
}

function Party({ seat }: { seat: string }) {
  const { view } = useTable();
  const { role, name, kind } = seatAt(view, seat);
  return (
    <p className="party">
      <SideMark side={role} />
      <strong>{seatTitle(view.seats, seat)}</strong>
      <span className="soft clip">{name}</span>
      <KindBadge kind={kind} />
    </p>
  );
}
