import { useState } from 'react';
import { Link, useParams } from 'wouter';
import type { OneTournament, TournamentView } from '../../shared/protocol/tournaments.ts';
import { useResource } from '../net/resources.ts';
import { useFeed } from '../net/use-feed.ts';
import { useTitle } from '../ui/page.tsx';
import { Failed, Loaded } from '../ui/states.tsx';
import { counted, whole } from '../ui/words.ts';
import { Controls } from './controls.tsx';
import { CrossTable } from './cross-table.tsx';
import { Entries } from './entries.tsx';
import { GameRows, GamesDialog, type Chosen } from './games.tsx';
import { StatusBadge } from './marks.tsx';
import { Rounds } from './rounds.tsx';
import { Log, Rules } from './rules.tsx';
import { Standings } from './standings.tsx';
import { apiPath } from './use-command.ts';
import { Wall } from './wall.tsx';
import { FORMATS } from './words.ts';
import { YourPlace } from './your-place.tsx';
import './tournaments.css';
import './results.css';

export default function TournamentPage() {
  const { id = '' } = useParams();
  const resource = useResource<OneTournament>(apiPath(id));
  useFeed(`tournament:${id}`, resource.mutate);
  if (resource.error?.code === 'not-found') return <Failed page failure={resource.error} />;
  return (
    <Loaded page resource={resource}>
      {({ tournament }) => <Tournament view={tournament} />}
    </Loaded>
  );
}

function Tournament({ view }: { view: TournamentView }) {
  const { plan, status, you, latest } = view;
  const [chosen, setChosen] = useState<Chosen>();
  useTitle(you.matchId ? `Your turn to play · ${plan.name}` : plan.name);
  const started = status !== 'entering';
  return (
    <div className={started ? 'page' : 'page narrow'}>
      <Heading view={view} />
      <YourPlace view={view} />
      {you.organises && <Controls view={view} />}
      {started ? (
        <>
          <Wall view={view} />
          {plan.format === 'knockout' && <Rounds view={view} onOpen={setChosen} />}
          <Standings view={view} onOpen={setChosen} />
          {plan.format === 'swiss' && <Rounds view={view} onOpen={setChosen} />}
          {plan.format === 'round-robin' && <CrossTable view={view} onOpen={setChosen} />}
          {latest.length > 0 && (
            <section className="stack">
              <h2>Latest results</h2>
              <GameRows view={view} games={latest} />
            </section>
          )}
        </>
      ) : (
        <Entries view={view} />
      )}
      <details className="card padded tournament-notes" open={!started}>
        <summary>{started ? 'Rules and log' : 'Rules'}</summary>
        <Rules view={view} />
        {started && <Log view={view} />}
      </details>
      {chosen && <GamesDialog view={view} chosen={chosen} onClose={() => setChosen(undefined)} />}
    </div>
  );
}

function Heading({ view: { plan, status, entrants, progress } }: { view: TournamentView }) {
  const { round, rounds, played, total, voided } = progress;
  const underWay = status === 'running' || status === 'paused';
  const facts = [
    FORMATS[plan.format],
    counted(entrants.length, 'entrant'),
    underWay && `round ${round} of ${rounds}`,
    status !== 'entering' && `${whole(played)} of ${whole(total)} matches`,
    voided > 0 && `${whole(voided)} void`,
  ];
  return (
    <div className="page-heading tournament-heading">
      <Link href="/tournaments" className="eyebrow">
        Tournaments
      </Link>
      <h1>{plan.name}</h1>
      <p>
        <StatusBadge status={status} openTo={plan.openTo} /> {facts.filter(Boolean).join(' · ')}
      </p>
      {underWay && <progress value={played} max={total} aria-label="Matches played" />}
    </div>
  );
}
