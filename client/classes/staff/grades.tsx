import { useState } from 'react';
import type { Gradebook, GradebookQuery, Grades } from '../../../shared/protocol/classes.ts';
import { isRefusal } from '../../../shared/protocol/refusal.ts';
import { call, withQuery } from '../../net/http.ts';
import { useResource } from '../../net/resources.ts';
import { useAction } from '../../net/use-action.ts';
import { Select } from '../../ui/fields.tsx';
import { saveFile } from '../../ui/save-file.ts';
import { Empty, Loaded, Refused } from '../../ui/states.tsx';
import { listed } from '../../ui/words.ts';
import { classApi } from '../words.ts';
import type { Part } from './use-class.ts';

const FORMATS: [GradebookQuery['format'], string][] = [
  ['canvas', 'Canvas'],
  ['moodle', 'Moodle'],
  ['sheet', 'a spreadsheet'],
];

function Downloads({ classroom, exercises }: Pick<Part, 'classroom'> & Pick<Grades, 'exercises'>) {
  const [exerciseId, setExerciseId] = useState('');
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const download = useAction(async (format: GradebookQuery['format']) => {
    const book = await call<Gradebook>(
      'GET',
      withQuery(`${classApi(classroom.id)}/gradebook`, { format, exerciseId }),
    );
    if (isRefusal(book)) return book;
    setLeftOut(book.leftOut);
    return saveFile(`${classroom.name} grades (${format}).csv`, new Blob([book.csv], { type: 'text/csv' }));
  });
  return (
    <div className="stack">
      <div className="inline-form">
        <Select label="Download" value={exerciseId} onChange={setExerciseId}>
          <option value="">All exercises</option>
          {exercises.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </Select>
        {FORMATS.map(([format, system]) => (
          <button key={format} className="button" onClick={() => download.run(format)}>
            For {system}
          </button>
        ))}
      </div>
      <Refused failure={download.failure} />
      {leftOut.length > 0 && (
        <p className="notice" role="alert">
          Left out, since that system would not know them: {listed(leftOut.map((name) => `“${name}”`))}. Under
          Students, import its roster or match them to it.
        </p>
      )}
    </div>
  );
}

export function GradeTable({ classroom }: Part) {
  return (
    <Loaded resource={useResource<Grades>(`${classApi(classroom.id)}/grades`)}>
      {({ exercises, students }) =>
        exercises.length === 0 ? (
          <Empty title="No grades yet">
            <p>They appear once an exercise has been played.</p>
          </Empty>
        ) : (
          <>
            <Downloads classroom={classroom} exercises={exercises} />
            {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so keys must reach it */}
            <section className="card board class-board" aria-label="Grades" tabIndex={0}>
              <table>
                <thead>
                  <tr>
                    <th>Student</th>
                    {exercises.map(({ id, title, points }) => (
                      <th key={id}>
                        {title} <small>of {points}</small>
                      </th>
                    ))}
                  </tr>
                </thead>
                <tbody>
                  {students.map(({ id, name, grades }) => (
                    <tr key={id}>
                      <th scope="row">{name}</th>
                      {grades.map((grade, index) => (
                        <td key={index}>{grade ?? <span className="soft">–</span>}</td>
                      ))}
                    </tr>
                  ))}
                </tbody>
              </table>
            </section>
            <p className="soft small">
              A dash is someone who did not play. In the files it is blank, never zero.
            </p>
          </>
        )
      }
    </Loaded>
  );
}
