import { useState } from 'react';
import { Link, useLocation, useParams } from 'wouter';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import type { OneScenario } from '../../shared/protocol/scenarios.ts';
import { ownTaskId } from '../../shared/scenarios/ids.ts';
import { mayOrganise } from '../account/roles.ts';
import { call, withQuery } from '../net/http.ts';
import { useMe } from '../net/player.ts';
import { useResource } from '../net/resources.ts';
import { useAction } from '../net/use-action.ts';
import { CopyLink } from '../table/copy-link.tsx';
import { Confirm } from '../ui/confirm.tsx';
import { Page } from '../ui/page.tsx';
import { Loaded, Refused } from '../ui/states.tsx';
import { dayInWords } from '../ui/words.ts';
import { PlayButton, shapeInWords, useExport } from './actions.tsx';
import './scenarios.css';

export default function ScenarioPage() {
  const resource = useResource<OneScenario>(`/api/scenarios/${useParams().id}`);
  return (
    <Loaded resource={resource} page>
      {(loaded) => <Scenario {...loaded} reload={resource.mutate} />}
    </Loaded>
  );
}

type Props = OneScenario & { reload: () => unknown };

function Scenario(props: Props) {
  const { id, task, mine } = props.entry;
  const download = useExport();
  return (
    <Page narrow title={task.title} lead={<bdi>{task.teaser}</bdi>}>
      <p className="soft">{shapeInWords(task)}</p>
      <div className="row">
        <PlayButton task={task} primary />
        {mine && (
          <Link href={`/scenarios/${id}/edit`} className="button">
            Edit
          </Link>
        )}
        {mayOrganise(useMe().data?.player) && (
          <>
            <Link href={withQuery('/scenarios/new', { from: task.id })} className="button">
              Make a copy
            </Link>
            <button className="button" onClick={() => download.run(task.id, task.title)}>
              Export as YAML
            </button>
          </>
        )}
        <Link href="/scenarios" className="button quiet">
          All scenarios
        </Link>
      </div>
      <Refused failure={download.failure} />
      {mine && <Keeping {...props} />}
    </Page>
  );
}

function Keeping({ entry: { id, shared, version: latest }, versions, reload }: Props) {
  const [, navigate] = useLocation();
  const [asking, setAsking] = useState(false);
  const share = useAction(async () => {
    const answer = await call('PATCH', `/api/scenarios/${id}`, { shared: !shared });
    return isRefusal(answer) ? answer : reload();
  });
  const remove = useAction(async () => {
    setAsking(false);
    const answer = await call('DELETE', `/api/scenarios/${id}`);
    return isRefusal(answer) ? answer : navigate('/scenarios');
  });
  return (
    <>
      <section className="card padded stack scenario-sharing">
        <h2>{shared ? 'Shared' : 'Private'}</h2>
        <p className="soft">
          {shared
            ? 'Anyone on this server can play it, from either side. Other organisers can copy it, limits and all.'
            : 'Only you can start a match on it. You can invite people, and use it in your classes, studies and tournaments. Sharing lets anyone play either side, so keep a case private until your class has met it.'}
        </p>
        <div className="row">
          <button className="button" aria-disabled={share.busy} onClick={() => share.run()}>
            {shared ? 'Make it private' : 'Share it'}
          </button>
          {shared && <CopyLink path={`/scenarios/${id}`} label="Its link" />}
        </div>
        <Refused failure={share.failure} />
      </section>
      <section className="stack">
        <h2>Versions</h2>
        <p className="soft">A match keeps the version that it was played on.</p>
        <ol className="card ruled">
          {versions.map(({ version, savedAt }) => (
            <li key={version} className="version-row">
              <strong>Version {version}</strong>
              <span className="soft small">{dayInWords(savedAt)}</span>
              {version === latest ? (
                <span className="badge good">Latest</span>
              ) : (
                <Link href={withQuery(`/scenarios/${id}/edit`, { from: ownTaskId(id, version) })}>
                  Edit from version {version}
                </Link>
              )}
            </li>
          ))}
        </ol>
      </section>
      <div className="scenario-delete">
        {asking && (
          <Confirm action="Delete" cancel="Keep it" onConfirm={remove.run} onCancel={() => setAsking(false)}>
            Delete every version? Past matches keep their words, but no class or study can start another.
          </Confirm>
        )}
        <button className="button quiet" onClick={() => setAsking(true)}>
          Delete this scenario
        </button>
        <Refused failure={remove.failure} />
      </div>
    </>
  );
}
