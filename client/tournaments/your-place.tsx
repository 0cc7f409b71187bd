import { useState } from 'react';
import { Link } from 'wouter';
import { MAX_NAME_LENGTH } from '../../shared/protocol/limits.ts';
import type { TournamentView } from '../../shared/protocol/tournaments.ts';
import { guestName, useMe } from '../net/player.ts';
import { Field } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { Refused } from '../ui/states.tsx';
import { counted } from '../ui/words.ts';
import { AskFirst } from '../ui/ask-first.tsx';
import { useCommand } from './use-command.ts';

/** An entrant's next step, or the way to become one. */
export function YourPlace({ view }: { view: TournamentView }) {
  const { id, status, plan, you, entrants } = view;
  const command = useCommand(id);
  if (you.entrant === null)
    return status === 'entering' && ['people', 'anyone'].includes(plan.openTo) && <Join view={view} />;
  if (status === 'finished') return null;
  const withdrawn = entrants[you.entrant]?.withdrawn;
  return (
    <section className={`card padded stack your-place${you.matchId ? ' yours' : ''}`} aria-label="Your place">
      <div className="row asks">
        <output>{withdrawn ? 'You are withdrawn from this tournament.' : situation(view)}</output>
        {you.matchId && (
          <Link href={`/match/${you.matchId}`} className="button primary">
            Play your match
          </Link>
        )}
        {!withdrawn && !isKnockedOut(view) && (
          <AskFirst action="Withdraw" onConfirm={() => command.run('withdraw')}>
            {status === 'entering'
              ? 'You can join again until the start.'
              : 'You cannot come back to this tournament.'}
          </AskFirst>
        )}
      </div>
      <Refused failure={command.failure} />
    </section>
  );
}

const isKnockedOut = ({ plan, meetings, you }: TournamentView) =>
  plan.format === 'knockout' &&
  meetings.some(
    ({ pair, state, winner }) => pair.includes(you.entrant) && state === 'played' && winner !== you.entrant,
  );

function situation(view: TournamentView): string {
  const { status, you, plan } = view;
  if (you.matchId)
    return `It is your turn to play. Each move has a clock of ${plan.turnSeconds} seconds, which does not wait for you.`;
  if (status === 'entering') return 'You are entered. Keep this page open: it tells you when to play.';
  if (isKnockedOut(view)) return 'You are out of the bracket. Stay and see who wins.';
  if (status === 'paused') return 'Play is paused. This page tells you when your next match is ready.';
  if (you.gamesLeft > 0)
    return `You have ${counted(you.gamesLeft, 'match', 'matches')} to come. This page tells you when the next is ready.`;
  return plan.format !== 'round-robin' && view.progress.round < view.progress.rounds
    ? 'Waiting for this round to end. This page tells you when to play.'
    : 'You have played all your matches.';
}

function Join({ view: { id, plan } }: { view: TournamentView }) {
  const command = useCommand(id);
  const me = useMe().data?.player;
  const [name, setName] = useState(guestName);
  return (
    <Form
      className="card padded stack your-place"
      onSubmit={() => command.run('join', {}, me ? undefined : name)}
    >
      <h2>Take part</h2>
      <p className="soft">
        You play {plan.scenarios.length * 2} matches against each opponent, one at a time, with{' '}
        {plan.turnSeconds} seconds a turn. Your name and your matches are public.
      </p>
      <div className="row level-ends">
        {!me && (
          <Field
            label="Your name"
            value={name}
            onChange={(event) => setName(event.target.value)}
            maxLength={MAX_NAME_LENGTH}
            required
          />
        )}
        <button className="button primary" aria-disabled={command.busy}>
          Join
        </button>
      </div>
      <Refused failure={command.failure} />
    </Form>
  );
}
