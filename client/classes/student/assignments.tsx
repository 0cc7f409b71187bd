import { useSyncExternalStore } from 'react';
import type { Assignment, Desk } from '../../../shared/protocol/classes.ts';
import { isRefusal } from '../../../shared/protocol/refusal.ts';
import { call, serverNow } from '../../net/http.ts';
import { useAction } from '../../net/use-action.ts';
import { Empty, Refused } from '../../ui/states.tsx';
import { exerciseApi, isRunning, timeInWords, triesInWords } from '../words.ts';
import { ReflectionForm } from './reflection-form.tsx';

const TICK_MS = 5000;

function everyTick(notify: () => void) {
  const timer = setInterval(notify, TICK_MS);
  return () => clearInterval(timer);
}

const useHasPassed = (at: number) => useSyncExternalStore(everyTick, () => serverNow() >= at);

interface Props {
  refresh: () => unknown;
  onOpen: (matchId: string) => void;
}

function Homework({
  assignment: { id, endsAt, tries },
  homework,
  refresh,
  onOpen,
}: Props & { assignment: Assignment; homework: NonNullable<Assignment['homework']> }) {
  const { opensAt, timeZone, triesLeft, counts } = homework;
  const opened = useHasPassed(opensAt);
  const overdue = useHasPassed(endsAt ?? 0);
  const inPlay = tries.some(({ ended }) => !ended);
  const start = useAction(async () => {
    const answer = await call<{ matchId: string }>('POST', `${exerciseApi(id)}/tries`);
    await refresh();
    return isRefusal(answer) ? answer : onOpen(answer.matchId);
  });
  const when = (at: number) => [...new Set([timeInWords(at), timeInWords(at, timeZone)])].join(', which is ');
  return (
    <>
      <p className="soft">
        {!opened && `Opens ${when(opensAt)}. `}
        {overdue ? 'Was due' : 'Due'} {when(endsAt ?? 0)}. {!overdue && `${triesInWords(triesLeft)} left. `}
        Your {counts} try counts.
      </p>
      <Refused failure={start.failure} />
      {opened && !overdue && (inPlay || triesLeft > 0) && (
        <button className="button primary" aria-disabled={start.busy} onClick={() => start.run()}>
          {inPlay ? 'Go on with your try' : tries.length > 0 ? 'Try again' : 'Start'}
        </button>
      )}
    </>
  );
}

export function Assignments({ desk, refresh, onOpen }: Props & { desk: Desk }) {
  const shown = desk.assignments.filter(({ homework, tries }) => homework ?? tries.length > 0);
  const coming = desk.assignments.some(({ stage, tries }) => isRunning(stage) && tries.length === 0);
  return (
    <>
      {(coming || shown.length === 0) &&
        (desk.waiting ? (
          <Empty title="Waiting to be let in">
            <p>Your instructor sees your name. Raise a hand, and this page moves on by itself.</p>
          </Empty>
        ) : (
          <Empty title={coming ? 'Your brief is on its way' : 'Waiting for your instructor'}>
            <p>This page moves on by itself.</p>
          </Empty>
        ))}
      {shown.map((assignment) => {
        const { id, title, homework, tries, reflection } = assignment;
        const played = tries.filter((one) => (homework ? one.ended && !one.void : true));
        const owesReflection = reflection === '' && played.some(({ ended }) => ended);
        return (
          <section key={id} className="card padded stack" aria-label={title}>
            <h2 className="row">
              {title}
              {homework && <span className="badge">Homework</span>}
              {owesReflection && <span className="badge bad">Reflection missing</span>}
            </h2>
            {homework && (
              <Homework assignment={assignment} homework={homework} refresh={refresh} onOpen={onOpen} />
            )}
            {played.length > 0 && (
              <div className="row">
                {played.map(({ matchId, leftBehind }, index) => (
                  <button
                    key={matchId}
                    className="button"
                    disabled={leftBehind}
                    onClick={() => onOpen(matchId)}
                  >
                    {homework ? `Try ${index + 1}` : 'Open your table'}
                  </button>
                ))}
              </div>
            )}
            {played.some(({ leftBehind }) => leftBehind) && (
              <p className="soft small">
                A match that you began on your old device stays there, and your own moves in it still count.
              </p>
            )}
            {owesReflection && <ReflectionForm assignment={assignment} onSaved={refresh} />}
          </section>
        );
      })}
    </>
  );
}
