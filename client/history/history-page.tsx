import { useState } from 'react';
import type { MatchList } from '../../shared/protocol/api.ts';
import { MatchRows } from '../lists/match-rows.tsx';
import { Pager } from '../lists/pager.tsx';
import { withQuery } from '../net/http.ts';
import { useMe } from '../net/player.ts';
import { useResource } from '../net/resources.ts';
import { Page } from '../ui/page.tsx';
import { Empty, Loaded, PlayLink } from '../ui/states.tsx';

const NoMatches = () => (
  <Empty title="No matches yet">
    <p>Your first one takes about three minutes.</p>
    <PlayLink />
  </Empty>
);

export default function HistoryPage() {
  return (
    <Page narrow title="My matches" lead="Pick one up where you left it, or look back at how it went.">
      <Loaded resource={useMe()}>{({ player }) => (player ? <History /> : <NoMatches />)}</Loaded>
    </Page>
  );
}

function History() {
  const [cursors, setCursors] = useState<string[]>([]);
  const page = useResource<MatchList>(withQuery('/api/me/matches', { before: cursors.at(-1) }), {
    keepPreviousData: true,
  });
  return (
    <Loaded resource={page}>
      {({ matches, next }) =>
        matches.length === 0 ? (
          <NoMatches />
        ) : (
          <>
            <MatchRows matches={matches} />
            <Pager
              labels={['Newer', 'Older']}
              onBack={cursors.length > 0 ? () => setCursors(cursors.slice(0, -1)) : undefined}
              onNext={next && next !== cursors.at(-1) ? () => setCursors([...cursors, next]) : undefined}
            />
          </>
        )
      }
    </Loaded>
  );
}
