import { useLocation } from 'wouter';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import type { Study, StudyList, StudyTemplates } from '../../shared/protocol/studies.ts';
import { OnlyFor } from '../account/only-for.tsx';
import { Section } from '../account/section.tsx';
import { usePages } from '../lists/use-pages.tsx';
import { call } from '../net/http.ts';
import { useResource } from '../net/resources.ts';
import { useAction } from '../net/use-action.ts';
import { FileButton } from '../ui/file-button.tsx';
import { LinkRow, PagedList } from '../ui/list.tsx';
import { Page } from '../ui/page.tsx';
import { Loaded, Refused } from '../ui/states.tsx';
import { dayInWords } from '../ui/words.ts';
import { StatusBadge } from './parts.tsx';
import { readStudyFile, STUDY_FILES } from './study-file.ts';

function NewStudy() {
  const [, navigate] = useLocation();
  const templates = useResource<StudyTemplates>('/api/study-templates');
  const create = useAction(async (source: string) => {
    const made = await call<{ study: Study }>('POST', '/api/studies', { source });
    return isRefusal(made) ? made : navigate(`/studies/${made.study.id}`);
  });
  return (
    <Section
      title="Start a study"
      lead="Each template runs as it is, with no API key. You can change all of it."
    >
      <Loaded resource={templates}>
        {(data) => (
          <div className="research-templates">
            {data.templates.map(({ id, title, description, source }) => (
              <button key={id} aria-disabled={create.busy} onClick={() => create.run(source)}>
                <strong>{title}</strong>
                <span className="soft small">{description}</span>
              </button>
            ))}
          </div>
        )}
      </Loaded>
      <div className="row">
        <FileButton accept={STUDY_FILES} onFile={async (file) => create.run(await readStudyFile(file))}>
          Import a study file
        </FileButton>
      </div>
      <Refused failure={create.failure} />
    </Section>
  );
}

const MyStudies = () => (
  <PagedList
    pages={usePages<StudyList>('/api/studies')}
    empty={<p className="soft">You have no studies yet.</p>}
  >
    {({ studies }) =>
      studies.map(({ id, title, status, createdAt, version, completers, target }) => (
        <LinkRow
          key={id}
          href={`/studies/${id}${version ? '?tab=monitor' : ''}`}
          title={title}
          badge={<StatusBadge status={status} />}
        >
          {dayInWords(createdAt)}
          {version > 0 && ` · version ${version} · ${completers} of ${target} completed`}
        </LinkRow>
      ))
    }
  </PagedList>
);

export default function ListPage() {
  return (
    <Page
      narrow
      title="Studies"
      lead="Run a negotiation experiment, from a link on Prolific to a table in R, without writing code."
    >
      <OnlyFor who="organisers">
        <MyStudies />
        <NewStudy />
      </OnlyFor>
    </Page>
  );
}
