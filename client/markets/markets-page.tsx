import { useState } from 'react';
import type { TaskSummary } from '../../shared/protocol/briefing.ts';
import { useTasks } from '../net/resources.ts';
import { TaskOptions } from '../setup/options.tsx';
import SetupDialog from '../setup/setup-dialog.tsx';
import { Art } from '../ui/art.tsx';
import { Select } from '../ui/fields.tsx';
import { Page } from '../ui/page.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { useQuery } from '../ui/use-query.ts';
import { counted } from '../ui/words.ts';
import { MODES, partiesOf, ShapeDiagram, SHAPES } from './shapes.tsx';
import './markets.css';

export default function MarketsPage() {
  return (
    <Page
      title="Markets"
      lead="Every task of the AgenticPay benchmark. Take any seat, or none, and fill the rest with agents or friends."
    >
      <Loaded resource={useTasks()}>{({ tasks }) => <TaskBrowser tasks={tasks} />}</Loaded>
    </Page>
  );
}

function TaskBrowser({ tasks }: { tasks: TaskSummary[] }) {
  const [query, change] = useQuery('shape', 'mode', 'scenario');
  const [chosen, setChosen] = useState<TaskSummary>();
  const scenarios = tasks.filter(({ topology, scenario }) => topology === '1b1p1s' && scenario);
  const fits = (wanted: string, value: string) => !wanted || wanted === value;
  const found = tasks.filter(
    ({ topology, mode, scenario }) =>
      fits(query.shape, topology) && fits(query.mode, mode) && fits(query.scenario, scenario ?? 'basic'),
  );

  return (
    <>
      <fieldset className="shapes">
        <legend className="sr-only">Shape</legend>
        {Object.entries(SHAPES).map(([topology, { name }]) => (
          <button
            key={topology}
            className="card"
            aria-pressed={query.shape === topology}
            onClick={() => change({ shape: query.shape === topology ? '' : topology })}
          >
            <ShapeDiagram topology={topology} />
            {name}
          </button>
        ))}
      </fieldset>
      <div className="market-filters">
        <Select label="Scenario" value={query.scenario} onChange={(scenario) => change({ scenario })}>
          <option value="">All scenarios</option>
          <TaskOptions tasks={scenarios} by="scenario" />
          <option value="basic">Basic tasks</option>
        </Select>
        <Select label="Mode" value={query.mode} onChange={(mode) => change({ mode })}>
          <option value="">All modes</option>
          {Object.entries(MODES).map(([mode, name]) => (
            <option key={mode} value={mode}>
              {mode === 'single' ? name : `${name} (${mode})`}
            </option>
          ))}
        </Select>
        <output className="soft">{counted(found.length, 'task')}</output>
      </div>
      {found.length === 0 && (
        <Empty title="No task fits all of these">
          <button className="button" onClick={() => change({ shape: '', mode: '', scenario: '' })}>
            Clear the filters
          </button>
        </Empty>
      )}
      {Object.entries(SHAPES).map(([topology, { name, about }]) => {
        const group = found.filter((task) => task.topology === topology);
        return (
          group.length > 0 && (
            <section key={topology} className="stack">
              <div>
                <h2>{name}</h2>
                <p className="soft small">{about}</p>
              </div>
              <ul className="task-cards">
                {group.map((task) => (
                  <li key={task.id}>
                    <TaskCard task={task} onChoose={() => setChosen(task)} />
                  </li>
                ))}
              </ul>
            </section>
          )
        );
      })}
      {chosen && <SetupDialog title={chosen.title} tasks={[chosen]} onClose={() => setChosen(undefined)} />}
    </>
  );
}

const TaskCard = ({ task, onChoose }: { task: TaskSummary; onChoose: () => void }) => (
  <button className="task-card card" onClick={onChoose}>
    <Art name={task.scenario} thumb />
    <strong>{task.title}</strong>
    <span className="soft small">{task.teaser}</span>
    {task.mode !== 'single' && (
      <span className="row">
        <span className="badge">{partiesOf(task)}</span>
        <span className="badge">{MODES[task.mode]}</span>
      </span>
    )}
  </button>
);
