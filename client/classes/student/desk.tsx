import { useEffect, useEffectEvent } from 'react';
import type { Desk, Door } from '../../../shared/protocol/classes.ts';
import { useResource } from '../../net/resources.ts';
import { useFeed } from '../../net/use-feed.ts';
import { EmbeddedTable } from '../../table/embedded-table.tsx';
import { Page } from '../../ui/page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { useQuery } from '../../ui/use-query.ts';
import { classApi, isRunning } from '../words.ts';
import { Assignments } from './assignments.tsx';
import { Banner } from './banner.tsx';
import { Preparing } from './preparing.tsx';
import { ReflectionForm } from './reflection-form.tsx';
import { useHeartbeat } from './use-heartbeat.ts';

/** In case a change is not heard of. */
const LOOK_AGAIN_MS = 20_000;

function Room({ door, desk, refresh }: { door: Door; desk: Desk; refresh: () => unknown }) {
  useFeed(`class-student:${desk.studentId}`, refresh);
  const [query, setQuery] = useQuery('table', 'left');
  const running = desk.assignments.find(({ stage }) => isRunning(stage));
  const liveId = running?.tries.find(({ leftBehind }) => !leftBehind)?.matchId;
  // The live table stays open after the exercise ends, since the reveal comes to it.
  const sitDown = useEffectEvent((table: string) => query.left !== table && setQuery({ table }));
  useEffect(() => void (liveId && sitDown(liveId)), [liveId]);

  if (running?.brief) {
    return (
      <>
        <Banner desk={desk} assignment={running} />
        <Preparing key={running.id} assignment={running} brief={running.brief} onSaved={refresh} />
      </>
    );
  }
  const open = desk.assignments.find(({ tries }) =>
    tries.some(({ matchId, leftBehind }) => matchId === query.table && !leftBehind),
  );
  if (!open) {
    return (
      <>
        <Banner desk={desk} />
        <Page
          narrow
          title={door.name}
          lead={`You have joined as ${desk.name}. In class, keep this page open.`}
        >
          <Assignments desk={desk} refresh={refresh} onOpen={(table) => setQuery({ table, left: '' })} />
        </Page>
      </>
    );
  }
  const leave = () => {
    setQuery({ table: '', left: query.table });
    refresh();
  };
  return (
    <EmbeddedTable
      id={query.table}
      banner={<Banner desk={desk} assignment={open} onLeave={open.homework ? leave : undefined} />}
      ending={() => (
        <div className="stack">
          <ReflectionForm key={open.id} assignment={open} onSaved={refresh} />
          <button className="button" onClick={leave}>
            Back to the class
          </button>
        </div>
      )}
    />
  );
}

export function StudentDesk({ door, onShutOut }: { door: Door; onShutOut: () => unknown }) {
  const desk = useResource<Desk>(`${classApi(door.id)}/desk`, {
    refreshInterval: LOOK_AGAIN_MS,
    onError: ({ code }) => (code === 'unauthorized' || code === 'not-found') && onShutOut(),
  });
  useFeed(`class:${door.id}`, desk.mutate);
  useHeartbeat(door.id);
  if (desk.error?.code === 'forbidden')
    return (
      <Page narrow title={door.name} lead={desk.error.message}>
        {null}
      </Page>
    );
  return (
    <Loaded page resource={desk}>
      {(loaded) => <Room door={door} desk={loaded} refresh={desk.mutate} />}
    </Loaded>
  );
}
