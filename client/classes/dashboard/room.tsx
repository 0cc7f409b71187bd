import { useState } from 'react';
import { Dialog } from '../../ui/dialog.tsx';
import { Segmented } from '../../ui/fields.tsx';
import { SideMark } from '../../ui/marks.tsx';
import { Empty } from '../../ui/states.tsx';
import { counted } from '../../ui/words.ts';
import { Transcript } from '../transcript.tsx';
import { isRunning } from '../words.ts';
import type { BoardProps } from './extensions.tsx';
import { StudentHelp } from './student-help.tsx';
import { TableTile } from './table-tile.tsx';
import { tilesOf, type Pupil, type Tile } from './tiles.ts';

const FILTERS: Record<string, (tile: Tile) => boolean> = {
  All: () => true,
  Playing: ({ status }) => status !== 'ended',
  'Need help': ({ needsHelp }) => needsHelp,
};

function Unseated({ dashboard: { exercise, students }, refresh }: BoardProps) {
  const [chosenId, setChosenId] = useState<string>();
  const { stage, classId } = exercise;
  const waiting = students.filter(({ matchIds, role, online }) => matchIds.length === 0 && (role ?? online));
  const chosen = waiting.find(({ id }) => id === chosenId);
  if (waiting.length === 0) {
    return (
      stage !== 'live' && (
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

export function Room({ dashboard, refresh }: BoardProps) {
  const { exercise } = dashboard;
  const [filter, setFilter] = useState('All');
  const [openId, setOpenId] = useState<string>();
  const tiles = tilesOf(dashboard);
  const open = tiles.find(({ matchId }) => matchId === openId);
  const deals = tiles.filter(({ outcome }) => outcome === 'agreed').length;
  const finished = tiles.filter(({ outcome }) => outcome).length;
  return (
    <>
      {!exercise.rehearsal && (exercise.stage === 'draft' || isRunning(exercise.stage)) && (
        <Unseated dashboard={dashboard} refresh={refresh} />
      )}
      {tiles.length > 0 && (
        <section className="stack">
          <div className="row spread">
            <h2>
              {finished} of {counted(tiles.length, 'table')} finished, {counted(deals, 'deal')}
            </h2>
            <div className="class-tabs class-filter">
              <Segmented
                label="Tables to show"
                hideLabel
                value={filter}
                onChange={setFilter}
                options={Object.entries(FILTERS).map(([name, test]) => [
                  name,
                  `${name} ${tiles.filter(test).length}`,
                ])}
              />
            </div>
          </div>
          <ul className="class-tiles" aria-label="Tables">
            {tiles.filter(FILTERS[filter] ?? Boolean).map((tile) => (
              <li key={tile.matchId}>
                <TableTile tile={tile} onOpen={() => setOpenId(tile.matchId)} />
              </li>
            ))}
          </ul>
        </section>
      )}
      {open && (
        <Dialog title={`Table ${open.number}`} onClose={() => setOpenId(undefined)}>
          <div className="stack">
            {open.fault && <p className="notice">{open.fault} The student can retry from their table.</p>}
            {!open.outcome &&
              open.seats.map(
                ({ student, standIn }) =>
                  student && (
                    <StudentHelp
                      key={student.id}
                      exercise={exercise}
                      student={student}
                      replaceable={!standIn}
                      refresh={refresh}
                    />
                  ),
              )}
            <Transcript matchId={open.matchId} named />
          </div>
        </Dialog>
      )}
    </>
  );
}
