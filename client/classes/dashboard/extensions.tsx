import type { Exercise, Extension } from '../../../shared/protocol/classes.ts';
import { useChange } from '../../net/use-change.ts';
import { Refused } from '../../ui/states.tsx';
import { exerciseApi } from '../words.ts';

const HOUR = 60;

/** Buttons that give everyone, or one student, more of whatever this exercise limits. */
export function Extensions({
  exercise: { id, plan },
  studentId,
  refresh,
}: {
  exercise: Exercise;
  studentId?: string;
  refresh: () => unknown;
}) {
  const extend = useChange(refresh);
  const offers: [unknown, string, Partial<Extension>][] = [
    [plan.minutes, '+2 minutes', { minutes: 2 }],
    [plan.homework, '+1 hour', { minutes: HOUR }],
    [plan.homework, '+1 day', { minutes: 24 * HOUR }],
    [plan.turnSeconds, '+30 s a turn', { turnSeconds: 30 }],
    [plan.homework && studentId, '+1 try', { tries: 1 }],
  ];
  return (
    <>
      {offers
        .filter(([applies]) => applies)
        .map(([, label, more]) => (
          <button
            key={label}
            className="button"
            onClick={() => extend.run('POST', `${exerciseApi(id)}/extend`, { studentId, ...more })}
          >
            {label}
          </button>
        ))}
      <Refused failure={extend.failure} />
    </>
  );
}
