import type { Exercise } from '../../../shared/protocol/classes.ts';
import { useChange } from '../../net/use-change.ts';
import { SideMark } from '../../ui/marks.tsx';
import { Refused } from '../../ui/states.tsx';
import { counted, listed } from '../../ui/words.ts';
import { NewSeatCode } from '../staff/seat-code.tsx';
import { exerciseApi, triesInWords } from '../words.ts';
import { Extensions } from './extensions.tsx';
import type { Pupil } from './tiles.ts';

function minutesInWords(minutes: number): string {
  if (minutes % 60 !== 0) return counted(minutes, 'minute');
  return minutes % (24 * 60) === 0 ? counted(minutes / (24 * 60), 'day') : counted(minutes / 60, 'hour');
}

export const extraInWords = ({ extra: { minutes, turnSeconds, tries } }: Pupil): string =>
  listed(
    [
      minutes && minutesInWords(minutes),
      turnSeconds && `${turnSeconds} s a turn`,
      tries && triesInWords(tries),
    ].flatMap((more) => (more ? `+${more}` : [])),
  );

interface Props {
  exercise: Exercise;
  student: Pupil;
  /** Whether a bot could take their seat now. */
  replaceable?: boolean;
  refresh: () => unknown;
}

/** What staff can do for one student, which no other student sees. */
export function StudentHelp({ exercise, student, replaceable, refresh }: Props) {
  const { id: studentId, name, role, joined } = student;
  const standIn = useChange(refresh);
  return (
    <section className="stack" aria-label={name}>
      <h3 className="row">
        {role && <SideMark side={role} />} {name}{' '}
        <output className="soft small">{extraInWords(student)}</output>
      </h3>
      <div className="row">
        <Extensions exercise={exercise} studentId={studentId} refresh={refresh} />
        {replaceable && (
          <button
            className="button"
            onClick={() => standIn.run('POST', `${exerciseApi(exercise.id)}/stand-in`, { studentId })}
          >
            Let a bot stand in
          </button>
        )}
        {joined && <NewSeatCode studentId={studentId} />}
      </div>
      <Refused failure={standIn.failure} />
    </section>
  );
}
