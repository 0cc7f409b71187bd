import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Profile, RatedMatch } from '../../shared/protocol/ratings.ts';
import { Delta } from '../ranked/delta.tsx';
import { EntrantName } from '../ranked/entrant-name.tsx';
import { changeIn, shareInWords } from '../ranked/words.ts';
import { Art } from '../ui/art.tsx';
import { useScenarioTitle } from './use-scenario-title.ts';

const resultOf = ({ ending, share }: RatedMatch) =>
  ({
    deal: `Kept ${shareInWords(share)}`,
    breach: 'Beyond the limit',
    'no-deal': 'No deal',
    forfeit: 'Forfeit',
  })[ending];

export function RecentMatches({ recent, children }: { recent: Profile['recent']; children: ReactNode }) {
  const titleOf = useScenarioTitle();
  return (
    <section className="card padded stack" aria-labelledby="recent">
      <div className="row spread">
        <h2 id="recent">Recent ranked matches</h2>
        {children}
      </div>
      <ul className="recent-matches">
        {recent.map((match, index) => (
          <li key={match.matchId ?? index}>
            <Art name={match.scenario} thumb />
            <div>
              <strong>
                {match.matchId ? (
                  <Link href={`/match/${match.matchId}`}>{titleOf(match.scenario)}</Link>
                ) : (
                  titleOf(match.scenario)
                )}
              </strong>
              <p className="soft small">
                {match.role === 'buyer' ? 'Buying from' : 'Selling to'}{' '}
                {match.opponent ? <EntrantName entrant={match.opponent} /> : 'a hidden player'}
              </p>
            </div>
            <p className="recent-result small">
              <Delta points={changeIn(match)} /> <span className="soft">{resultOf(match)}</span>
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}
