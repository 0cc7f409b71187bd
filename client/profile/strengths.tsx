import type { ReactNode } from 'react';
import type { Profile, Strength } from '../../shared/protocol/ratings.ts';
import { ROLES } from '../../shared/ratings/season.ts';
import { useScenarioTitle } from './use-scenario-title.ts';
import { shareInWords, signed } from '../ranked/words.ts';
import { SideMark } from '../ui/marks.tsx';

/** An edge of this share of the zone fills its half of the bar. */
const FULL_EDGE = 0.3;

const edgeOf = ({ share, par }: Strength) => share - par;

export function Strengths({ profile: { sides, scenarios } }: { profile: Profile }) {
  const titleOf = useScenarioTitle();
  const bestFirst = Object.entries(scenarios).sort(([, one], [, other]) => edgeOf(other) - edgeOf(one));
  return (
    <section className="card padded stack" aria-labelledby="strengths">
      <h2 id="strengths">Strengths</h2>
      <table className="strengths">
        <thead>
          <tr>
            <th scope="col">
              <span className="sr-only">Side or scenario</span>
            </th>
            <th scope="col">Matches</th>
            <th scope="col">Kept</th>
            <th scope="col">Against par</th>
          </tr>
        </thead>
        <tbody>
          {ROLES.map((role) => (
            <Row key={role} strength={sides[role]}>
              <SideMark side={role} /> As {role}
            </Row>
          ))}
        </tbody>
        <tbody>
          {bestFirst.map(([scenario, strength]) => (
            <Row key={scenario} strength={strength}>
              {titleOf(scenario)}
            </Row>
          ))}
        </tbody>
      </table>
      <p className="soft small">
        In per cent of the bargaining zone. Par is what a rating of 1500 keeps in the same draws. A few
        matches say little.
      </p>
    </section>
  );
}

function Row({ strength, children }: { strength: Strength | undefined; children: ReactNode }) {
  if (!strength) return null;
  const edge = edgeOf(strength);
  return (
    <tr>
      <th scope="row">{children}</th>
      <td>{strength.matches}</td>
      <td>{shareInWords(strength.share)}</td>
      <td>
        <span className="edge" aria-hidden="true">
          <i
            className={edge < 0 ? 'below' : 'above'}
            style={{ width: `${50 * Math.min(1, Math.abs(edge) / FULL_EDGE)}%` }}
          />
        </span>
        <strong>{signed(Math.round(100 * edge))}</strong>
      </td>
    </tr>
  );
}
