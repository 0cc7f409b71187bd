import { lazy, Suspense, useState } from 'react';
import { Link } from 'wouter';
import { PlayRanked } from '../ranked/play-ranked.tsx';

const QuickMatchDialog = lazy(() => import('../quick-match/quick-match-dialog.tsx'));

const Way = ({ title, about }: { title: string; about: string }) => (
  <>
    <strong>{title}</strong>
    <span className="soft">{about}</span>
  </>
);

/** The ways to play that need no choice of scenario, side or counterpart. */
export function Ways({ agentName, playAgent }: { agentName: string; playAgent: () => void }) {
  const [pairing, setPairing] = useState(false);
  return (
    <section className="ways" aria-label="Other ways to play">
      <PlayRanked className="way card">
        <Way title="Play ranked" about="Earn a rating" />
      </PlayRanked>
      <Link className="way card" href="/daily">
        <Way title="Daily challenge" about="One deal, one try" />
      </Link>
      <button className="way card" onClick={() => setPairing(true)}>
        <Way title="Quick match" about="Against a person" />
      </button>
      <Link className="way card" href="/shop">
        <Way title="Shop by agent" about="It haggles for you" />
      </Link>
      <Link className="way card roomy" href="/markets">
        <Way title="Markets" about="Many at one table" />
      </Link>

      <Suspense>
        {pairing && (
          <QuickMatchDialog
            agentName={agentName}
            onAgent={() => {
              setPairing(false);
              playAgent();
            }}
            onClose={() => setPairing(false)}
          />
        )}
      </Suspense>
    </section>
  );
}
