import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { Redirect } from 'wouter';
import type { Briefing } from '../../shared/protocol/briefing.ts';
import type { Commentary } from '../../shared/protocol/watch.ts';
import { SHOP_TASK } from '../../shared/shop/limits.ts';
import { forgetDrafts } from '../composer/drafts.ts';
import { useReader } from '../composer/use-reader.ts';
import { useResource } from '../net/resources.ts';
import { useFeed } from '../net/use-feed.ts';
import { Failed, Loading } from '../ui/states.tsx';
import { useStored } from '../ui/use-stored.ts';
import { LiveMatch, pendingKey, type Pending } from './live-match.ts';
import { matchPath, type OpenedMatch } from './match-api.ts';
import { seesSecrets } from '../../shared/views/seats.ts';
import { TableContext, type Spotlight } from './table-context.ts';
import { Table } from './table.tsx';

/** `children` take the place of the usual table. */
export function MatchPage({ id, children }: { id: string; children?: ReactNode }) {
  const [live] = useState(() => new LiveMatch(id));
  const { view: liveView, connection, typing, refusal } = useSyncExternalStore(live.subscribe, live.snapshot);
  const opened = useResource<OpenedMatch>(matchPath(id), { revalidateOnFocus: false });
  const view = liveView ?? opened.data?.match;
  const ended = view?.status === 'ended';

  // The briefing grows with a seat and at the reveal, so those name a new copy of it.
  const edition = ended && !view.held ? 'revealed' : (view?.you?.seat ?? 'public');
  const words = useResource<{ briefing: Briefing }>(view ? `${matchPath(id)}/briefing#${edition}` : null, {
    keepPreviousData: true,
    revalidateOnFocus: false,
  });

  const reader = useReader(view);

  const open = view !== undefined && seesSecrets(view);
  const commentary = useResource<Commentary>(open ? `${matchPath(id)}/commentary#${edition}` : null, {
    keepPreviousData: true,
    revalidateOnFocus: false,
  });

  const [sent] = useStored<Pending>(pendingKey(id));
  const [covered = false, setCovered] = useStored<boolean>('covered');
  const [spotlight, setSpotlight] = useState<Spotlight>();
  useEffect(() => {
    if (ended) forgetDrafts(id);
  }, [ended, id]);

  if (view?.task === SHOP_TASK && !children) return <Redirect replace to={`/shop/${id}`} />;
  if (!view || !words.data || (view.you && !reader)) {
    const { error, mutate } = view ? words : opened;
    if (error) return <Failed page failure={error} retry={mutate} />;
    return (
      <div className={children ? undefined : 'table-to-come'}>
        <Loading />
      </div>
    );
  }
  const pending = sent && sent.turn.turnId === view.turn?.id ? sent : undefined;
  const { briefing } = words.data;
  return (
    <TableContext
      value={{
        view,
        briefing,
        commentary: commentary.data,
        live,
        typing,
        refusal,
        pending,
        covered: covered && !ended,
        setCovered,
        spotlight,
        setSpotlight,
      }}
    >
      {children ?? <Table invites={opened.data?.invites ?? {}} />}
      {open && !ended && <BluffFeed id={id} refresh={commentary.mutate} />}
      <output className="connection">
        {connection === 'lost' && !ended && <span className="badge bad">Connection lost. Reconnecting…</span>}
        {connection === 'back' && !ended && <span className="badge good">Back online</span>}
      </output>
    </TableContext>
  );
}

function BluffFeed({ id, refresh }: { id: string; refresh: () => unknown }) {
  useFeed(`bluffs:${id}`, refresh);
  return null;
}
