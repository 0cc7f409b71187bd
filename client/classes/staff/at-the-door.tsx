import type { Student } from '../../../shared/protocol/classes.ts';
import { useChange } from '../../net/use-change.ts';
import { Refused } from '../../ui/states.tsx';
import { classApi, studentApi } from '../words.ts';

interface Props {
  classId: string;
  students: Student[];
  refresh: () => unknown;
}

/** Those who get no brief until staff let them in. */
export function AtTheDoor({ classId, students, refresh }: Props) {
  const change = useChange(refresh);
  const admit = (some: Student[]) =>
    change.run('POST', `${classApi(classId)}/admissions`, { studentIds: some.map(({ id }) => id) });
  if (students.length === 0) return null;
  return (
    <section className="card padded stack class-waiting" aria-label="Waiting to be let in">
      <div className="row spread">
        <div>
          <h2 aria-live="polite">{students.length} waiting to be let in</h2>
          <p className="soft small">
            Let in those whom you can see. A second name would show one student both sides’ briefs.
          </p>
        </div>
        {students.length > 1 && (
          <button className="button primary" onClick={() => admit(students)}>
            Let all {students.length} in
          </button>
        )}
      </div>
      <ul className="ruled">
        {students.map((student) => (
          <li key={student.id}>
            <span>
              <strong>{student.name}</strong> <span className="soft small">{student.contact}</span>
            </span>
            <button className="button" aria-label={`Let in ${student.name}`} onClick={() => admit([student])}>
              Let in
            </button>
            <button
              className="button quiet"
              aria-label={`Turn away ${student.name}`}
              onClick={() => change.run('PATCH', studentApi(student.id), { removed: true })}
            >
              Turn away
            </button>
          </li>
        ))}
      </ul>
      <Refused failure={change.failure} />
    </section>
  );
}
