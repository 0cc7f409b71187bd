import { useState, type ReactNode } from 'react';
import type { Briefing } from '../../shared/protocol/briefing.ts';
import type { View } from '../../shared/protocol/match.ts';
import { LiveMatch } from '../table/live-match.ts';
import { TableContext } from '../table/table-context.ts';
import { useStored } from '../ui/use-stored.ts';

/** Lets the table's own parts show a view that nobody here is playing. */
export function StillTable({
  view,
  briefing,
  children,
}: {
  view: View;
  briefing: Briefing;
  children: ReactNode;
}) {
  const [live] = useState(() => new LiveMatch(view.id));
  const [covered = false, setCovered] = useStored<boolean>('covered');
  const quiet = { commentary: undefined, refusal: undefined, pending: undefined, spotlight: undefined };
  return (
    <TableContext
      value={{ view, briefing, live, covered, setCovered, typing: [], setSpotlight() {}, ...quiet }}
    >
      {children}
    </TableContext>
  );
}
