import { useState } from 'react';
import { nameParts } from '../../../shared/classes/names.ts';
import type { Student, Students } from '../../../shared/protocol/classes.ts';
import { useResource } from '../../net/resources.ts';
import { useChange } from '../../net/use-change.ts';
import { Check, Field } from '../../ui/fields.tsx';
import { Empty, Loaded, Refused } from '../../ui/states.tsx';
import { classApi } from '../words.ts';
import { AtTheDoor } from './at-the-door.tsx';
import { RosterDialog } from './roster-dialog.tsx';
import { StudentDialog } from './student-dialog.tsx';
import { PRESENCE, type Part } from './use-class.ts';

function Presence({ removed, joined, online }: Student) {
  if (removed) return <span className="badge bad">Removed</span>;
  return online ? (
    <span className="badge good">Online</span>
  ) : (
    <span className="badge">{joined ? 'Offline' : 'Not joined'}</span>
  );
}

export function StudentList({ classroom: { id, locked }, refresh }: Part) {
  const list = useResource<Students>(`${classApi(id)}/students`, PRESENCE);
  const [importing, setImporting] = useState(false);
  const [chosen, setChosen] = useState<Student>();
  const [sought, setSought] = useState('');
  const lock = useChange(refresh);
  const all = list.data?.students ?? [];
  const hasRoster = all.some(({ onRoster }) => onRoster);
  const isSought = ({ name, contact }: Student) =>
    nameParts(sought).every((part) => nameParts(`${name} ${contact}`).join().includes(part));
  const refreshBoth = () => Promise.all([list.mutate(), refresh()]);
  const close = () => {
    setImporting(false);
    setChosen(undefined);
    return refreshBoth();
  };
  return (
    <>
      <div className="row spread">
        <button className="button" onClick={() => setImporting(true)}>
          Import a roster
        </button>
        <Check checked={locked} onChange={(on) => lock.run('PATCH', classApi(id), { locked: on })}>
          Lock the class, so that nobody new can join
        </Check>
      </div>
      <Refused failure={lock.failure} />
      <AtTheDoor
        classId={id}
        students={all.filter(({ waiting, removed }) => waiting && !removed)}
        refresh={refreshBoth}
      />
      <Loaded resource={list}>
        {({ students }) =>
          students.length === 0 ? (
            <Empty title="No students yet">
              <p>
                Show the join page, and they add themselves. A roster is needed only for Canvas or Moodle
                grades.
              </p>
            </Empty>
          ) : (
            <div className="stack">
              <Field
                label="Find a student"
                type="search"
                value={sought}
                onChange={(event) => setSought(event.target.value)}
              />
              {!students.some(isSought) && <Empty title="Nobody by that name" />}
              <ul className="card ruled" hidden={!students.some(isSought)}>
                {students.filter(isSought).map((student) => (
                  <li key={student.id}>
                    <button className="list-row class-student" onClick={() => setChosen(student)}>
                      <span>
                        <strong>{student.name}</strong> <span className="soft small">{student.contact}</span>{' '}
                        {hasRoster && !student.onRoster && (
                          <span className="badge bad">Not on the roster</span>
                        )}
                      </span>
                      <Presence {...student} />
                    </button>
                  </li>
                ))}
              </ul>
            </div>
          )
        }
      </Loaded>
      {importing && <RosterDialog classId={id} onClose={close} />}
      {chosen && (
        <StudentDialog
          student={chosen}
          unclaimed={all.filter(({ joined, removed }) => !joined && !removed)}
          onClose={close}
        />
      )}
    </>
  );
}
