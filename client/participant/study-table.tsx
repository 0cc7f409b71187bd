import { useEffect, useRef, type ReactNode } from 'react';
import type { MoveNote, Participation, ScreenOf } from '../../shared/protocol/participation.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import { joinSocket } from '../net/socket.ts';
import { Clock } from '../table/clock.tsx';
import { EmbeddedTable } from '../table/embedded-table.tsx';
import type { Sent } from '../table/table-host.ts';
import { Onward } from './sheet.tsx';
import { ask, type Act } from './use-participation.ts';

const RETRY_MS = 3000;

function readingOf({
  reading,
  move,
  draft,
}: Sent): Pick<MoveNote, 'readAs' | 'readPriceCents' | 'corrected'> {
  if (!reading) return { readAs: 'none', readPriceCents: null, corrected: false };
  if (isRefusal(reading)) return { readAs: 'ambiguous', readPriceCents: null, corrected: true };
  const differs =
    reading.action !== move.action || (move.action === 'offer' && reading.priceCents !== move.priceCents);
  return {
    readAs: reading.action,
    readPriceCents: reading.priceCents ?? null,
    corrected: differs && Boolean(draft.text),
  };
}

/** The move itself is sent again after an outage, so its note is too. */
async function deliver(note: MoveNote): Promise<void> {
  const answer = await ask<object>('move-note', note);
  if (isRefusal(answer) && answer.error.code === 'unavailable')
    setTimeout(() => void deliver(note), RETRY_MS);
}

export function StudyTable({
  shown,
  screen,
  bar,
  act,
}: {
  shown: Participation;
  screen: ScreenOf<'table'>;
  bar: ReactNode;
  act: Act;
}) {
  const { matchId, partnerLeavesAt, interrupted } = screen;
  const receipt = shown.receipt ?? '';
  const records = shown.recordsPasteAndTabs;
  const wasAway = useRef(false);

  useEffect(() => {
    // The table shares this socket, and the handshake is not sent until the connection is open.
    const { socket, leave } = joinSocket({});
    socket.auth = { receipt };
    return leave;
  }, [receipt]);
  useEffect(() => {
    const notice = () => (wasAway.current ||= document.hidden);
    document.addEventListener('visibilitychange', notice);
    return () => document.removeEventListener('visibilitychange', notice);
  }, []);

  function onSent(sent: Sent) {
    const flags = { pasted: records && Boolean(sent.draft.pasted), tabAway: records && wasAway.current };
    wasAway.current = false;
    void deliver({ receipt, matchId, key: sent.key, ...readingOf(sent), ...flags });
  }

  const banner = (
    <>
      {bar}
      {partnerLeavesAt && (
        <div className="study-away">
          <p role="alert">
            The other side has lost their connection. If they are not back in time, you go on with full pay.
          </p>
          <Clock deadline={partnerLeavesAt} mine={false} />
        </div>
      )}
    </>
  );
  const ending = () => (
    <>
      {interrupted && <p>This was not your doing, and you lose no pay by it.</p>}
      <Onward run={() => act('next')}>Continue</Onward>
    </>
  );
  return <EmbeddedTable id={matchId} banner={banner} ending={ending} onSent={onSent} uncoached />;
}
