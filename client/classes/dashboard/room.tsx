import { useState } from 'react';
import { Dialog } from '../../ui/dialog.tsx';
import { Segmented } from '../../ui/fields.tsx';
import { Empty } from '../../ui/states.tsx';
import { counted } from '../../ui/words.ts';
import { Transcript } from '../transcript.tsx';
import { isRunning } from '../words.ts';
import { StudentHelp } from './student-help.tsx';
import { TableTile } from './table-tile.tsx';
import { tilesOf, type BoardProps, type Tile } from './tiles.ts';
import { Unseated } from './unseated.tsx';

const FILTERS: Record<string, (tile: Tile) => boolean> = {
  All: () => true,
  Playing: ({ status }) => status !== 'ended',
  'Need help': ({ needsHelp }) => needsHelp,
};

export function Room({ dashboard, refresh }: BoardProps) {
  const { exercise } = dashboard;
  const [filter, setFilter] = useState('All');
  const [openId, setOpenId] = useState<string>();
  const tiles = tilesOf(dashboard);
  const open = tiles.find(({ matchId }) => matchId === openId);
  const deals = tiles.filter(({ outcome }) => outcome === 'agreed').length;
  const finished = tiles.filter(({ outcome }) => outcome).length;
  const shown = tiles.filter(FILTERS[filter] ?? Boolean);
  const isOver = exercise.stage !== 'draft' && !isRunning(exercise.stage);
  if (isOver && tiles.length === 0) return <Empty title="It ended before anyone had a table" />;
  return (
    <>
      {!exercise.rehearsal && !isOver && <Unseated dashboard={dashboard} refresh={refresh} />}
      {tiles.length > 0 && (
        <section className="stack">
          <div className="row spread">
            <h2>
              {finished} of {counted(tiles.length, 'table')} finished, {counted(deals, 'deal')}
            </h2>
            <div className="class-filter">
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
          {shown.length === 0 && <Empty title="No such table just now" />}
          <ul className="class-tiles" aria-label="Tables">
            {shown.map((tile) => (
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
