import { Link } from 'wouter';
import type { View } from '../../shared/protocol/match.ts';
import type { RatingChange as Change, RatedMatch } from '../../shared/protocol/ratings.ts';
import { CENTRE, POINTS } from '../../shared/ratings/scale.ts';
import { useMe } from '../net/player.ts';
import { useResource } from '../net/resources.ts';
import { matchPath } from '../table/match-api.ts';
import { Refused } from '../ui/states.tsx';
import { Delta } from './delta.tsx';
import { PlayRanked } from './play-ranked.tsx';
import { changeIn, profilePath, shareInWords, untilRanked } from './words.ts';

/** For the reveal: what a ranked match did to its player's rating. It is nothing in any other match. */
export function RatingChange({ view }: { view: View }) {
  const shown = view.contest?.kind === 'ranked' && view.you && view.outcome;
  const { data, error } = useResource<Change>(shown ? `${matchPath(view.id)}/rating` : null);
  const me = useMe().data?.player;
  if (!shown) return null;
  const { change, rating } = data ?? {};
  return (
    <section className="rating-change" aria-label="Your rating">
      {change && (
        <>
          <p className="rating-move">
            <span className="eyebrow">Your rating</span>
            <span className="soft">{Math.round(change.before)} →</span>{' '}
            <strong>{Math.round(change.after)}</strong> <Delta points={changeIn(change)} />
          </p>
          <p className="small">
            {reason(change)} {rating?.provisional && <span className="soft">{untilRanked(rating)}</span>}
          </p>
        </>
      )}
      {data && !change && <p className="small">This match leaves your rating as it was.</p>}
      <Refused failure={error} />
      <div className="row rating-next">
        <PlayRanked>Next ranked match</PlayRanked>
        {me && rating && (
          <Link className="text-button small" href={profilePath(me.id)}>
            Your profile
          </Link>
        )}
      </div>
    </section>
  );
}

function reason({ ending, share, par, before }: RatedMatch): string {
  const result = {
    deal: `You kept ${shareInWords(share)} of the zone`,
    breach: `A deal beyond your limit counts as ${shareInWords(share)} of the zone`,
    'no-deal': 'No deal counts as none of the zone',
    forfeit: `Leaving early, or running out of time, counts as ${shareInWords(share)} of the zone`,
  }[ending];
  return `${result}. In this draw, your rating called for ${shareInWords(par + (before - CENTRE) / POINTS)}.`;
}
