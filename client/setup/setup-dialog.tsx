import { useState } from 'react';
import { inSentence } from '../../shared/price/terms/describe.ts';
import type { TaskSummary } from '../../shared/protocol/briefing.ts';
import { useRoster, useScenarios, type Roster } from '../net/resources.ts';
import { ScenarioPicker } from '../scenarios/scenario-picker.tsx';
import { seatTitle } from '../../shared/views/seats.ts';
import { Art } from '../ui/art.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Form } from '../ui/form.tsx';
import { Loaded, Refused } from '../ui/states.tsx';
import { listed } from '../ui/words.ts';
import { IssuesChoice } from './issues-choice.tsx';
import { botsOf, defaultAgent } from './occupants.ts';
import { SeatPicker } from './seat-picker.tsx';
import { TermsFields, type Terms } from './terms-fields.tsx';
import { useStartMatch } from './use-start-match.ts';
import './setup.css';

interface Props {
  title: string;
  /** It opens on the first. Given several, it offers every scenario that the player can start. */
  tasks: TaskSummary[];
  /** For a task that is one to one. */
  seating?: Record<string, string>;
  onClose: () => void;
}

/** The benchmark's other shapes have a page of their own. */
const isOffered = ({ set, topology }: TaskSummary) =>
  set === 'own' || (set !== 'basic' && topology === '1b1p1s');

/** Every setting of a match. */
export default function SetupDialog({ title, tasks, seating, onClose }: Props) {
  const [chosen, setChosen] = useState<TaskSummary>();
  const task = chosen ?? tasks[0];
  const roster = useRoster();
  if (!task) return null;
  return (
    <Dialog title={title} onClose={onClose}>
      <div className="setup-task">
        <Art name={task.scenario} thumb />
        {tasks.length > 1 ? (
          <ScenarioPicker value={task.id} onChange={(_, next) => setChosen(next)} only={isOffered} />
        ) : (
          <p className="soft">{task.teaser}</p>
        )}
      </div>
      <div className="field setup-issues">
        {tasks.length > 1 && task.set !== 'own' && <Versions task={task} onChange={setChosen} />}
        {task.terms && (
          <p className="soft small">A deal settles {listed(['the price', ...task.terms.map(inSentence)])}.</p>
        )}
      </div>
      <Loaded resource={roster}>
        {(loaded) => (
          <SetupForm
            key={task.seats.map(({ seat }) => seat).join() + task.mode}
            task={task}
            roster={loaded}
            seating={seating && task.mode === 'single' ? seating : firstSeating(task, loaded)}
          />
        )}
      </Loaded>
    </Dialog>
  );
}

/** Switches a built-in scenario between its two versions. */
function Versions({ task, onChange }: { task: TaskSummary; onChange: (task: TaskSummary) => void }) {
  const [plain, contracts] = [useScenarios().data?.tasks, useScenarios('contracts').data?.tasks];
  const choose = (withTerms: boolean) =>
    onChange((withTerms ? contracts : plain)?.find(({ scenario }) => scenario === task.scenario) ?? task);
  return <IssuesChoice withTerms={task.set === 'contracts'} onChange={choose} />;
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
    <Form onSubmit={() => start.run({ task: task.id, seats, ...terms })}>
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
      <TermsFields
        mode={task.mode}
        mayCount={task.set !== 'own' && !task.terms}
        terms={terms}
        onChange={setTerms}
      />
      <div className="setup-start stack">
        <Refused failure={start.failure} />
        <button className="button primary" aria-disabled={start.busy}>
          {mine ? `Start as ${seatTitle(task.seats, mine).toLowerCase()}` : 'Start and watch'}
        </button>
      </div>
    </Form>
  );
}

/** You take the seat with the most to do, and each rival is a different bot. */
function firstSeating({ seats }: TaskSummary, { agents }: Roster): Record<string, string> {
  const loneSeller = seats.length > 2 && seats.filter(({ role }) => role === 'seller').length === 1;
  const mine = loneSeller ? 's1' : 'b1';
  const botFor = (seat: string) => botsOf(agents)[Number(seat.slice(1)) - 1]?.id ?? defaultAgent(agents);
  return Object.fromEntries(seats.map(({ seat }) => [seat, seat === mine ? 'me' : botFor(seat)]));
}
