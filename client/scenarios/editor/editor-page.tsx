import { useState } from 'react';
import { useLocation, useParams } from 'wouter';
import { isRefusal } from '../../../shared/protocol/refusal.ts';
import type { Scenario } from '../../../shared/protocol/scenario-file.ts';
import type {
  CheckReport,
  SavedScenarios,
  ScenarioEntry,
  ScenarioSource,
} from '../../../shared/protocol/scenarios.ts';
import { ownTaskId } from '../../../shared/scenarios/ids.ts';
import { OnlyFor } from '../../account/only-for.tsx';
import { call, withQuery } from '../../net/http.ts';
import { useResource } from '../../net/resources.ts';
import { useAction } from '../../net/use-action.ts';
import { Dots } from '../../ui/marks.tsx';
import { Page } from '../../ui/page.tsx';
import { Loaded, Loading, Refused } from '../../ui/states.tsx';
import { useQuery } from '../../ui/use-query.ts';
import { Basics } from './basics.tsx';
import { BLANK, DraftContext, goToField } from './draft.ts';
import { withItsPlace } from './mistake-words.ts';
import { Side } from './parties.tsx';
import { BriefPreview, usePreview, withoutPictures } from './preview.tsx';
import { Products } from './products.tsx';
import { Report } from './report.tsx';
import { Terms } from './terms.tsx';
import { useAside } from './use-aside.ts';
import { useUnsaved } from './use-unsaved.ts';
import '../scenarios.css';
import './editor.css';

export default function EditorPage() {
  const { id } = useParams();
  const [{ from }] = useQuery('from');
  const task = from || (id && ownTaskId(id));
  return (
    <Page
      title={id ? 'Edit a scenario' : 'New scenario'}
      lead={id ? 'Saving makes a new version. Matches keep theirs.' : 'It stays private until you share it.'}
    >
      <OnlyFor who="organisers">
        {task ? <Opened task={task} revising={id !== undefined} /> : <Editor origin="" original={BLANK} />}
      </OnlyFor>
    </Page>
  );
}

function Opened({ task, revising }: { task: string; revising: boolean }) {
  const source = useResource<ScenarioSource>(withQuery('/api/scenario-source', { task }), {
    revalidateOnFocus: false,
    revalidateOnReconnect: false,
  });
  // The cache may hold the version before the last save.
  if (source.isValidating) return <Loading />;
  return (
    <Loaded resource={source}>
      {({ scenario, entry }) =>
        revising && entry?.mine ? (
          <Editor origin={`${task} ${entry.version}`} original={scenario} entry={entry} />
        ) : (
          <Editor origin={task} original={{ ...scenario, title: `${scenario.title} (copy)` }} />
        )
      }
    </Loaded>
  );
}

function Editor({ origin, original, entry }: { origin: string; original: Scenario; entry?: ScenarioEntry }) {
  const { draft, edit, changed, discard, markSaved } = useUnsaved(origin, original);
  const { drawn, mistake } = usePreview(draft);
  const [checked, setChecked] = useState<{ file: string; report: CheckReport }>();
  const [, navigate] = useLocation();
  const { asideRef, showAside, backToForm } = useAside();

  const check = useAction(async () => {
    const file = withoutPictures(draft);
    const report = await call<CheckReport>('POST', '/api/scenario-check', new Blob([file]));
    if (isRefusal(report)) return report;
    setChecked({ file, report });
    showAside();
  });
  const save = useAction(async (over?: ScenarioEntry) => {
    const path = over ? `/api/scenarios/${over.id}@${over.version}` : '/api/scenarios';
    const saved = await call<SavedScenarios>('POST', path, new Blob([JSON.stringify(draft)]));
    if (isRefusal(saved)) return saved;
    markSaved();
    navigate(`/scenarios/${saved.scenarios[0]?.id}`);
  });
  const unlessMistaken = (act: () => unknown) => () => (mistake?.path[0] ? goToField(mistake.path) : act());

  return (
    <DraftContext value={{ draft, edit, mistake }}>
      <div className="editor">
        <div className="stack editor-form">
          <Basics />
          <Products />
          <Terms />
          <Side of="buyer" />
          <Side of="seller" />
          {changed && (
            <div className="row">
              <button className="button quiet" onClick={discard}>
                Discard my changes
              </button>
            </div>
          )}
        </div>
        <aside ref={asideRef} className="stack editor-aside" aria-label="Preview" tabIndex={-1}>
          {checked && <Report report={checked.report} stale={checked.file !== withoutPictures(draft)} />}
          <h2 className="eyebrow">What each side reads</h2>
          {drawn ? <BriefPreview drawn={drawn} /> : !mistake && <Loading />}
        </aside>
        <div className="editor-bar card">
          <div aria-live="polite">
            {mistake ? (
              <p className="danger small">
                {withItsPlace(mistake)}{' '}
                <button className="text-button" onClick={() => goToField(mistake.path)}>
                  Show me
                </button>
              </p>
            ) : (
              <Refused failure={save.failure ?? check.failure}>
                {entry && save.failure && (
                  <button className="text-button" onClick={() => save.run()}>
                    Save as a copy
                  </button>
                )}
              </Refused>
            )}
          </div>
          <div className="row">
            <button className="button editor-peek" onClick={backToForm ?? showAside}>
              {backToForm ? 'Back' : 'Preview'}
            </button>
            <button className="button" aria-disabled={check.busy} onClick={unlessMistaken(check.run)}>
              {check.busy ? 'Playing' : 'Check'} {check.busy && <Dots />}
            </button>
            <button
              className="button primary"
              aria-disabled={save.busy}
              onClick={unlessMistaken(() => save.run(entry))}
            >
              {entry ? `Save version ${entry.version + 1}` : 'Save'}
            </button>
          </div>
        </div>
      </div>
    </DraftContext>
  );
}
