import { Link } from 'wouter';
import type { View } from '../../shared/protocol/match.ts';
import { useRoster } from '../net/resources.ts';
import { useStartMatch } from '../setup/use-start-match.ts';
import { tournamentPath } from '../table/match-api.ts';
import { Icon } from '../ui/icon.tsx';
import { PlayLink, Refused } from '../ui/states.tsx';
import { rematch, stepUp, swapSides } from './rematch.ts';

export function NextMatch({ view }: { view: View }) {
  const start = useStartMatch();
  const agents = useRoster().data?.agents ?? [];
  const tournament = view.contest && tournamentPath(view.contest);
  if (tournament) {
    return (
      <Link href={tournament} className="button primary">
        Back to the tournament
      </Link>
    );
  }
  if (view.contest?.kind === 'daily') {
    return (
      <Link href="/daily" className="button primary">
        Go to the daily challenge
      </Link>
    );
  }
  // The drill's verdict or the review leads on.
  if (view.contest?.kind === 'practice' && view.you) return null;
  const repeatable = view.you || view.seats.every(({ agent }) => agent);
  if (view.contest || !repeatable) return <PlayLink />;

  const again = rematch(view);
  const faceToFace = view.you && view.mode === 'single';
  const harder = faceToFace && view.outcome?.validDeal && stepUp(again, agents);
  return (
    <>
      <div className="next-match">
        <button className="button primary" aria-disabled={start.busy} onClick={() => start.run(again)}>
          <Icon name="again" size={16} /> {view.you ? 'Play again' : 'Watch another'}
        </button>
        {faceToFace && (
          <button className="button" onClick={() => start.run(swapSides(again))}>
            <Icon name="swap" size={16} /> Swap sides
          </button>
        )}
        {harder && (
          <button className="button" onClick={() => start.run(harder.match)}>
            Step up to {harder.name} <Icon name="next" size={16} />
          </button>
        )}
      </div>
      <Refused failure={start.failure} />
    </>
  );
}
