import type { MatchList } from '../../shared/protocol/api.ts';
import { MatchRows } from '../lists/match-rows.tsx';
import { usePages } from '../lists/use-pages.tsx';
import { useMe } from '../net/player.ts';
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
  const { page, pager } = usePages<MatchList>('/api/me/matches');
  return (
    <Loaded resource={page}>
      {({ matches }) =>
        matches.length === 0 ? (
          <NoMatches />
        ) : (
          <>
            <MatchRows matches={matches} />
            {pager}
          </>
        )
      }
    </Loaded>
  );
}
