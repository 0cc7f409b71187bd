import { lazy, Suspense, useState } from 'react';
import { Link } from 'wouter';
import { PlayRanked } from '../ranked/play-ranked.tsx';

const QuickMatchDialog = lazy(() => import('../quick-match/quick-match-dialog.tsx'));

const Way = ({ title, about }: { title: string; about: string }) => (
  <>
    <strong>{title}</strong>
    <span className="soft small">{about}</span>
  </>
);

/** The ways to play in which the server chooses the match. */
export function Ways({ agentName, playAgent }: { agentName: string; playAgent: () => void }) {
  const [pairing, setPairing] = useState(false);
  return (
    <section className="ways" aria-label="Let the server choose">
      <PlayRanked className="way card">
        <Way title="Play ranked" about="A drawn match that moves your rating." />
      </PlayRanked>
      <Link className="way card" href="/daily">
        <Way title="Daily challenge" about="One deal for everyone, and one try." />
      </Link>
      <button className="way card" onClick={() => setPairing(true)}>
        <Way title="Quick match" about="Against another person who is here now." />
      </button>
      <Link className="way card" href="/shop">
        <Way title="Shop by agent" about="Say what you want, and watch it haggle." />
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
