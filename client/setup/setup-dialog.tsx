import { useState } from 'react';
import type { TaskSummary } from '../../shared/protocol/briefing.ts';
import { useRoster, type Roster } from '../net/resources.ts';
import { seatTitle } from '../table/seats.ts';
import { Art } from '../ui/art.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Select } from '../ui/fields.tsx';
import { Loaded, Refused } from '../ui/states.tsx';
import { botsOf, defaultAgent } from './occupants.ts';
import { TaskOptions } from './options.tsx';
import { SeatPicker } from './seat-picker.tsx';
import { TermsFields, type Terms } from './terms-fields.tsx';
import { useStartMatch } from './use-start-match.ts';
import './setup.css';

interface Props {
  title: string;
  /** The tasks to choose from. They must have the same seats. */
  tasks: TaskSummary[];
  seating?: Record<string, string>;
  onClose: () => void;
}

/** Every setting of a match. */
export default function SetupDialog({ title, tasks, seating, onClose }: Props) {
  const [chosen, setChosen] = useState('');
  const task = tasks.find(({ id }) => id === chosen) ?? tasks[0];
  const roster = useRoster();
  if (!task) return null;
  return (
    <Dialog title={title} onClose={onClose}>
      <div className="setup-task">
        <Art name={task.scenario} thumb />
        {tasks.length > 1 ? (
          <Select label="Scenario" hideLabel value={task.id} onChange={setChosen}>
            <TaskOptions tasks={tasks} by="id" />
          </Select>
        ) : (
          <p className="soft">{task.teaser}</p>
        )}
      </div>
      <Loaded resource={roster}>
        {(loaded) => (
          <SetupForm task={task} roster={loaded} seating={seating ?? firstSeating(task, loaded)} />
        )}
      </Loaded>
    </Dialog>
  );
}

function SetupForm({
  task,
  roster,
  seating,
}: {
  task: TaskSummary;
  roster: Roster;
  seating: Record<string, string>;
}) {
  const standIn = defaultAgent(roster.agents);
  const [seats, setSeats] = useState(seating);
  const [terms, setTerms] = useState<Terms>({});
  const start = useStartMatch();
  const mine = Object.keys(seats).find((seat) => seats[seat] === 'me');

  /** Taking a second seat swaps places with whoever was in it. */
  const fill = (seat: string, occupant: string) => {
    const displaced = seats[seat] === 'invite' ? 'invite' : standIn;
    setSeats({ ...seats, ...(occupant === 'me' && mine && { [mine]: displaced }), [seat]: occupant });
  };

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        void start.run({ task: task.id, seats, ...terms });
      }}
    >
      {Object.entries(seats).map(([seat, occupant]) => (
        <SeatPicker
          key={seat}
          seat={seat}
          label={seatTitle(task.seats, seat)}
          roster={roster}
          occupant={occupant}
          onChange={(next) => fill(seat, next)}
        />
      ))}
      <hr className="setup-rule" />
      <TermsFields mode={task.mode} terms={terms} onChange={setTerms} />
      <div className="setup-start stack">
        <Refused failure={start.failure} />
        <button className="button primary" aria-disabled={start.busy}>
          {mine ? `Start as ${seatTitle(task.seats, mine).toLowerCase()}` : 'Start and watch'}
        </button>
      </div>
    </form>
  );
}

/** You take the seat with the most to do, and each rival is a different bot. */
function firstSeating({ seats }: TaskSummary, { agents }: Roster): Record<string, string> {
  const loneSeller = seats.length > 2 && seats.filter(({ role }) => role === 'seller').length === 1;
  const mine = loneSeller ? 's1' : 'b1';
  const botFor = (seat: string) => botsOf(agents)[Number(seat.slice(1)) - 1]?.id ?? defaultAgent(agents);
  return Object.fromEntries(seats.map(({ seat }) => [seat, seat === mine ? 'me' : botFor(seat)]));
}
