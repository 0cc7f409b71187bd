import { useState } from 'react';
import { Dialog } from '../../ui/dialog.tsx';
import { SideMark } from '../../ui/marks.tsx';
import { Empty } from '../../ui/states.tsx';
import { counted } from '../../ui/words.ts';
import { StudentHelp } from './student-help.tsx';
import type { BoardProps, Pupil } from './tiles.ts';

/** The students who are here and have no table. */
export function Unseated({ dashboard: { exercise, students, atDoor }, refresh }: BoardProps) {
  const [chosenId, setChosenId] = useState<string>();
  const { stage, classId } = exercise;
  const waiting = students.filter(({ matchIds, role, online }) => matchIds.length === 0 && (role ?? online));
  const chosen = waiting.find(({ id }) => id === chosenId);
  if (waiting.length === 0) {
    return (
      stage !== 'live' &&
      atDoor.length === 0 && (
        <Empty title="Nobody is here yet">
          <a className="button" href={`/classes/${classId}/projector`} target="_blank" rel="noreferrer">
            Show the join page
          </a>
        </Empty>
      )
    );
  }
  const planned = waiting.filter(({ prepared }) => prepared).length;
  const headings = {
    draft: `${counted(waiting.length, 'student')} online`,
    preparing: `${planned} of ${waiting.length} have a plan`,
  };
  const badge = ({ online, prepared }: Pupil) =>
    prepared && stage === 'preparing' ? (
      <span className="badge good">Ready</span>
    ) : (
      !online && <span className="badge bad">Offline</span>
    );
  return (
    <section className="stack">
      <h2>{stage === 'draft' || stage === 'preparing' ? headings[stage] : 'Waiting for a table'}</h2>
      <ul className="class-tiles">
        {waiting.map((student) => (
          <li key={student.id}>
            <button
              className="card class-tile"
              disabled={!student.role}
              onClick={() => setChosenId(student.id)}
            >
              <span className="tile-line">
                {student.role && <SideMark side={student.role} />}
                <span className="clip">{student.name}</span>
                {badge(student)}
              </span>
            </button>
          </li>
        ))}
      </ul>
      {chosen && (
        <Dialog title="Help one student" onClose={() => setChosenId(undefined)}>
          <StudentHelp exercise={exercise} student={chosen} refresh={refresh} />
        </Dialog>
      )}
    </section>
  );
}
