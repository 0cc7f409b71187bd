import { lazy, Suspense, useEffect, useState } from 'react';
import { call } from '../net/http.ts';
import { useAction } from '../net/use-action.ts';
import { Confirm } from '../ui/confirm.tsx';
import { Refused } from '../ui/states.tsx';
import { Clock } from './clock.tsx';
import { matchPath } from './match-api.ts';
import { hasLeft, isMyTurn, isSeated } from '../../shared/views/seats.ts';
import { costOfLeaving, turnInWords } from './sentences.ts';
import { useTable } from './table-context.ts';
import './turn-bar.css';

const HandOverDialog = lazy(() => import('../delegate/hand-over-dialog.tsx'));

const LONG_WAIT_MS = 20_000;

export function TurnBar() {
  const { view, pending } = useTable();
  const [leaving, setLeaving] = useState(false);
  const [handingOver, setHandingOver] = useState(false);
  const ask = useAction((what: 'leave' | 'retry') => call('POST', `${matchPath(view.id)}/${what}`));
  const slow = useLongWait(view.revision) && !isMyTurn(view);

  if (view.suspended) {
    return (
      <div className="paused-bar" role="alert">
        <p>
          <strong>The match is paused, and so is the clock.</strong> {view.fault}
        </p>
      </div>
    );
  }
  if (view.status === 'paused') {
    return (
      <div className="paused-bar" role="alert">
        <p>
          <strong>The match is paused{view.you && !view.contest && ', and it costs you nothing'}.</strong>{' '}
          {view.fault} {ask.failure?.message}
        </p>
        <div className="row" hidden={!view.you && (!!view.contest || view.seats.some(({ agent }) => !agent))}>
          <button className="button primary" aria-disabled={ask.busy} onClick={() => ask.run('retry')}>
            Retry
          </button>
          <button
            className="button"
            hidden={!!view.contest && view.contest.kind !== 'practice'}
            onClick={() => ask.run('leave')}
          >
            Call it off
          </button>
        </div>
      </div>
    );
  }

  const leave = view.rules === 'standard' ? 'Walk away' : 'Forfeit';
  const playing = isSeated(view) && !hasLeft(view, view.you.seat);
  const inPerson = view.contest && !view.allowsDelegation;
  const mayDelegate = playing && view.rules === 'standard' && !inPerson && !view.delegation;
  return (
    <div className={isMyTurn(view) && !pending ? 'turn-bar yours' : 'turn-bar'}>
      <p className="turn-words">
        {pending ? 'Sending your move.' : turnInWords(view)} {slow && 'This is taking a while.'}
      </p>
      {view.deadline && <Clock deadline={view.deadline} mine={view.turn !== null} />}
      {mayDelegate && (
        <button className="button quiet" onClick={() => setHandingOver(true)}>
          Delegate
        </button>
      )}
      {playing && handingOver && (
        <Suspense>
          <HandOverDialog view={view} onClose={() => setHandingOver(false)} />
        </Suspense>
      )}
      {playing && (
        <button className="button quiet" onClick={() => setLeaving(true)}>
          {leave}
        </button>
      )}
      {leaving && (
        <Confirm
          action={`Yes, ${leave.toLowerCase()}`}
          cancel="Stay"
          onCancel={() => setLeaving(false)}
          onConfirm={() => {
            setLeaving(false);
            void ask.run('leave');
          }}
        >
          Leave with no deal? {costOfLeaving(view)}
        </Confirm>
      )}
      <Refused failure={ask.failure} />
    </div>
  );
}

function useLongWait(revision: number): boolean {
  const [stuckAt, setStuckAt] = useState<number>();
  useEffect(() => {
    const timer = setTimeout(() => setStuckAt(revision), LONG_WAIT_MS);
    return () => clearTimeout(timer);
  }, [revision]);
  return stuckAt === revision;
}
