import { Link } from 'wouter';
import type { MatchList } from '../../shared/protocol/api.ts';
import { useMe } from '../net/player.ts';
import { useResource } from '../net/resources.ts';
import { Icon } from '../ui/icon.tsx';

export function Hero() {
  const player = useMe().data?.player;
  const mine = useResource<MatchList>(player ? '/api/me/matches' : null).data?.matches;
  const unfinished = mine?.find(({ status, you }) => status !== 'ended' && you);
  return (
    <div className="hero">
      <div>
        <h1>
          Never take the <em>first&nbsp;price.</em>
        </h1>
        <p>
          Haggle with an AI in your own words, with no sign-up. You each have a secret limit. At the end you
          see theirs, and how much you left on the table.
        </p>
        <div className="hero-links">
          <Link href="/how-it-works">
            How it works <Icon name="next" size={16} />
          </Link>
          <Link href="/join">
            Join a class <Icon name="next" size={16} />
          </Link>
          {unfinished ? (
            <Link href={`/match/${unfinished.id}`}>
              Back to your match <Icon name="next" size={16} />
            </Link>
          ) : (
            mine?.[0] && (
              <Link href="/matches">
                My matches <Icon name="next" size={16} />
              </Link>
            )
          )}
        </div>
      </div>
      <div className="hero-scene" aria-hidden="true">
        <p className="seller">
          It’s barely been used. <span className="tag">$520</span>
        </p>
        <p className="buyer">
          With those scratches? <span className="tag">$380</span>
        </p>
        <p className="seller">
          Fine, meet me halfway. <span className="tag">$450</span>
        </p>
        <p className="buyer">
          Cash, today. <span className="tag">$425</span>
        </p>
        <span className="stamp">Deal</span>
      </div>
    </div>
  );
}
