import { Link, useParams } from 'wouter';
import type { Study } from '../../shared/protocol/studies.ts';
import { useResource } from '../net/resources.ts';
import { useTitle } from '../ui/page.tsx';
import { Loaded, Refused } from '../ui/states.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { useQuery } from '../ui/use-query.ts';
import { DesignTab } from './design/design-tab.tsx';
import { LaunchTab } from './launch-tab.tsx';
import { StatusBadge } from './parts.tsx';
import { BonusesTab } from './running/bonuses-tab.tsx';
import { DataTab } from './running/data-tab.tsx';
import { MonitorTab } from './running/monitor-tab.tsx';
import type { TabProps } from './tab.ts';
import { TryTab } from './trying/try-tab.tsx';
import { useDraft } from './use-draft.ts';

const TABS = [
  { id: 'design', name: 'Design', Tab: DesignTab },
  { id: 'try', name: 'Try', Tab: TryTab },
  { id: 'launch', name: 'Launch', Tab: LaunchTab },
  { id: 'monitor', name: 'Monitor', Tab: MonitorTab },
  { id: 'bonuses', name: 'Bonuses', Tab: BonusesTab },
  { id: 'data', name: 'Data', Tab: DataTab },
] as const;

function Workspace({ study, refresh }: { study: Study; refresh: (known?: { study: Study }) => unknown }) {
  const [query] = useQuery('tab');
  const draft = useDraft(study, refresh);
  const current = TABS.find(({ id }) => id === query.tab) ?? TABS[0];
  const props: TabProps = { study, draft, path: `/api/studies/${study.id}`, refresh: () => refresh() };
  useTitle(`${current.name} · ${study.title}`);
  return (
    <div className="page research">
      <div className="research-head">
        <p className="row small">
          <Link href="/studies">Studies</Link>
          <StatusBadge status={study.status} />
          {study.version > 0 && <span className="soft">Version {study.version}</span>}
        </p>
        <h1>{study.title}</h1>
      </div>
      <Tabs label="Parts of the study" current={current.id} tabs={TABS} />
      <Refused failure={draft.failure}>
        Your changes are not saved.{' '}
        {draft.failure?.code === 'stale-turn' ? (
          <button className="text-button" onClick={draft.discard}>
            Load the newer draft
          </button>
        ) : (
          <button className="text-button" onClick={draft.retry}>
            Try again
          </button>
        )}
      </Refused>
      <current.Tab {...props} />
    </div>
  );
}

export default function StudyPage() {
  const { id = '' } = useParams();
  const resource = useResource<{ study: Study }>(`/api/studies/${id}`);
  const refresh = (known?: { study: Study }) =>
    known ? resource.mutate(known, { revalidate: false }) : resource.mutate();
  return (
    <Loaded page resource={resource}>
      {({ study }) => <Workspace study={study} refresh={refresh} />}
    </Loaded>
  );
}
