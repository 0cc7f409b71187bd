import { useState } from 'react';
import { Dialog } from '../../ui/dialog.tsx';
import { Empty } from '../../ui/states.tsx';
import { Transcript } from '../transcript.tsx';
import { triesInWords } from '../words.ts';
import { extraInWords, StudentHelp } from './student-help.tsx';
import type { BoardProps } from './tiles.ts';

export function HomeworkList({ dashboard: { exercise, students }, refresh }: BoardProps) {
  const [chosenId, setChosenId] = useState<string>();
  const chosen = students.find(({ id }) => id === chosenId);
  if (students.length === 0) return <Empty title="No students yet" />;
  return (
    <section className="stack">
      <h2>
        {students.filter(({ matchIds }) => matchIds.length > 0).length} of {students.length} have started
      </h2>
      <ul className="class-tiles">
        {students.map((student) => (
          <li key={student.id}>
            <button className="card class-tile" onClick={() => setChosenId(student.id)}>
              <span className="tile-line">
                <span className="clip">{student.name}</span>
                {student.matchIds.length > 0 && (
                  <span className="badge good">{triesInWords(student.matchIds.length)}</span>
                )}
              </span>
              <span className="soft">{extraInWords(student)}</span>
            </button>
          </li>
        ))}
      </ul>
      {chosen && (
        <Dialog title="Extensions and tries" onClose={() => setChosenId(undefined)}>
          <div className="stack">
            <StudentHelp exercise={exercise} student={chosen} refresh={refresh} />
            {chosen.matchIds.map((matchId, index) => (
              <details key={matchId}>
                <summary>Try {index + 1}</summary>
                <Transcript matchId={matchId} named />
              </details>
            ))}
          </div>
        </Dialog>
      )}
    </section>
  );
}
