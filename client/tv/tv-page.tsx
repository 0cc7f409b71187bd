import { Link } from 'wouter';
import type { Tv } from '../../shared/protocol/watch.ts';
import { useResource } from '../net/resources.ts';
import { useFeed } from '../net/use-feed.ts';
import { MatchPage } from '../table/match-page.tsx';
import { Logo } from '../ui/marks.tsx';
import { useTitle } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { ModelsButton } from './models-button.tsx';
import { Stage } from './stage.tsx';
import './tv.css';

const toggleFullScreen = () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();

export default function TvPage() {
  const tv = useResource<Tv>('/api/tv');
  // Following this feed is also how the server knows that someone is watching.
  useFeed('tv', tv.mutate);
  useTitle('TV');
  const matchId = tv.data?.matchId;
  return (
    <div className="tv">
      <div className="tv-screen">
        <Loaded page resource={tv}>
          {() =>
            matchId ? (
              <MatchPage key={matchId} id={matchId}>
                <Stage />
              </MatchPage>
            ) : (
              <div className="state">
                <h1>The next match is about to start</h1>
              </div>
            )
          }
        </Loaded>
      </div>
      <nav className="tv-foot" aria-label="TV">
        <Link href="/watch" className="tv-brand">
          <Logo size={30} /> Counteroffer TV
        </Link>
        <p className="soft clip">Watch and predict at {location.host}/tv</p>
        {matchId && (
          <Link href={`/match/${matchId}`} className="button quiet">
            Stay with this match
          </Link>
        )}
        {tv.data && <ModelsButton allowed={tv.data.models} onSaved={tv.mutate} />}
        {document.fullscreenEnabled && (
          <button className="button quiet" onClick={toggleFullScreen}>
            Full screen
          </button>
        )}
      </nav>
    </div>
  );
}
