import { useState, type ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import type { TaskSummary } from '../../shared/protocol/briefing.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import type { SavedScenarios, ScenarioList } from '../../shared/protocol/scenarios.ts';
import { mayOrganise } from '../account/roles.ts';
import { usePages } from '../lists/use-pages.tsx';
import { call, withQuery } from '../net/http.ts';
import { useMe } from '../net/player.ts';
import { useAction } from '../net/use-action.ts';
import { Art } from '../ui/art.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { FileButton } from '../ui/file-button.tsx';
import { PagedList } from '../ui/list.tsx';
import { Page } from '../ui/page.tsx';
import { Empty, Loaded, Refused } from '../ui/states.tsx';
import { PlayButton, shapeInWords, useExport } from './actions.tsx';
import { ScenarioPicker } from './scenario-picker.tsx';
import { useContracts } from './use-playable.ts';
import './scenarios.css';

export default function ListPage() {
  const organiser = mayOrganise(useMe().data?.player);
  return (
    <Page
      narrow
      title="Scenarios"
      lead={`Deals with more than a price, and cases that organisers have written.${organiser ? '' : ' An organiser’s account can add its own.'}`}
    >
      {organiser && <Own />}
      <Shared />
      <section className="stack">
        <h2>Price and terms</h2>
        <p className="soft">Give up what matters little to you for what matters much.</p>
        <Loaded resource={useContracts()}>
          {({ tasks }) => (
            <ul className="card ruled">
              {tasks.map((task) => (
                <Row key={task.id} task={task}>
                  <strong>{task.title}</strong>
                </Row>
              ))}
            </ul>
          )}
        </Loaded>
      </section>
    </Page>
  );
}

const Row = ({ task, children }: { task: TaskSummary; children: ReactNode }) => (
  <li className="scenario-row">
    <Art name={task.scenario} thumb />
    <div>
      <div className="row">{children}</div>
      <p className="small">
        <bdi>{task.teaser}</bdi>
      </p>
      <p className="soft small">{shapeInWords(task)}</p>
    </div>
    <PlayButton task={task} />
  </li>
);

const rowsOf = ({ scenarios }: ScenarioList) =>
  scenarios.map(({ id, task, shared, mine }) => (
    <Row key={id} task={task}>
      <Link href={`/scenarios/${id}`}>
        <strong dir="auto">{task.title}</strong>
      </Link>
      {mine && <span className={shared ? 'badge good' : 'badge'}>{shared ? 'Shared' : 'Private'}</span>}
    </Row>
  ));

function Own() {
  const pages = usePages<ScenarioList>('/api/scenarios', { whose: 'mine' });
  const [, navigate] = useLocation();
  const [copying, setCopying] = useState(false);
  const upload = useAction(async (file: File) => {
    const saved = await call<SavedScenarios>('POST', '/api/scenarios', file);
    if (isRefusal(saved)) return saved;
    const [first, second] = saved.scenarios;
    return second ? pages.page.mutate() : navigate(`/scenarios/${first?.id}`);
  });
  return (
    <section className="stack">
      <h2>Your own</h2>
      <div className="row">
        <Link href="/scenarios/new" className="button primary">
          New scenario
        </Link>
        <button className="button" onClick={() => setCopying(true)}>
          Start from a copy
        </button>
        <FileButton accept=".yaml,.yml,.json,.txt" onFile={upload.run}>
          Import a file
        </FileButton>
      </div>
      <Refused failure={upload.failure}>Nothing was imported.</Refused>
      {copying && <CopyDialog onClose={() => setCopying(false)} />}
      <PagedList
        pages={pages}
        empty={
          <Empty title="No scenarios of your own yet">
            <p>The quickest start is a copy of one that is close to your case.</p>
          </Empty>
        }
      >
        {rowsOf}
      </PagedList>
    </section>
  );
}

function CopyDialog({ onClose }: { onClose: () => void }) {
  const [task, setTask] = useState<TaskSummary>();
  const download = useExport();
  return (
    <Dialog title="Start from a copy" onClose={onClose}>
      <div className="stack">
        <ScenarioPicker value={task?.id ?? ''} onChange={(_, chosen) => setTask(chosen)} />
        {task && (
          <>
            <p className="soft">{task.teaser}</p>
            <div className="row">
              <Link href={withQuery('/scenarios/new', { from: task.id })} className="button primary">
                Open in the editor
              </Link>
              <button className="button" onClick={() => download.run(task.id, task.title)}>
                Export as YAML
              </button>
            </div>
          </>
        )}
        <Refused failure={download.failure} />
      </div>
    </Dialog>
  );
}

function Shared() {
  const pages = usePages<ScenarioList>('/api/scenarios', { whose: 'shared' });
  if (pages.page.data?.scenarios.length === 0) return null;
  return (
    <section className="stack">
      <h2>Shared by organisers</h2>
      <PagedList pages={pages}>{rowsOf}</PagedList>
    </section>
  );
}
