import { Link } from 'wouter';
import type { Dailies } from '../../shared/protocol/daily.ts';
import { hasAccount } from '../account/roles.ts';
import { useSignInLinks } from '../account/session.ts';
import { useMe } from '../net/player.ts';
import { useResource, useScenarios } from '../net/resources.ts';
import { useSitDown } from '../setup/use-start-match.ts';
import { Art } from '../ui/art.tsx';
import { Page } from '../ui/page.tsx';
import { Loaded, Refused } from '../ui/states.tsx';
import { counted } from '../ui/words.ts';
import { Results } from './results.tsx';
import './daily.css';

const REFRESH_MS = 60_000;
const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });
const DATE = new Intl.DateTimeFormat('en', { dateStyle: 'long', timeZone: 'UTC' });

const useTask = (id: string) => useScenarios().data?.tasks.find((task) => task.id === id);

export default function DailyPage() {
  const dailies = useResource<Dailies>('/api/daily', { refreshInterval: REFRESH_MS });
  return (
    <Page
      narrow
      title="Daily challenge"
      lead="The same deal, limits and counterpart for everyone. You get one try."
    >
      <Loaded resource={dailies}>
        {({ today, earlier }) => (
          <>
            <Today {...today} />
            {earlier && <Earlier {...earlier} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Today({ task: id, role, counterpart, entrants, matchId, endsAt }: Dailies['today']) {
  const task = useTask(id);
  const isGuest = !hasAccount(useMe().data?.player);
  const { signUp } = useSignInLinks();
  const start = useSitDown('/api/daily');
  return (
    <section className="card daily" aria-labelledby="today">
      <Art name={task?.scenario} />
      <div className="stack">
        <h2 id="today">Today: {task?.title}</h2>
        <p>
          You are the {role}, against {counterpart}, with five minutes a turn. The limits and the places are
          revealed when the day ends, at {TIME.format(endsAt)} your time. Whoever keeps the most comes first.
        </p>
        <p className="soft small">
          {entrants > 0
            ? `${counted(entrants, 'person has', 'people have')} played.`
            : 'Nobody has played yet.'}{' '}
          {isGuest && !matchId && (
            <>
              Only accounts are placed, so <Link href={signUp}>sign up first</Link> if you want a place.
            </>
          )}
        </p>
        <Refused failure={start.failure} />
        <div className="row">
          {matchId ? (
            <Link className="button" href={`/match/${matchId}`}>
              Open your match
            </Link>
          ) : (
            <button className="button primary" aria-disabled={start.busy} onClick={() => void start.run({})}>
              Take today’s try
            </button>
          )}
        </div>
      </div>
    </section>
  );
}

function Earlier({ day, task, results }: NonNullable<Dailies['earlier']>) {
  return (
    <section className="stack" aria-labelledby="earlier">
      <h2 id="earlier">
        {DATE.format(Date.parse(day))}: {useTask(task)?.title}
      </h2>
      {results ? (
        <Results {...results} />
      ) : (
        <p className="soft">The results come when the day’s last match has ended.</p>
      )}
    </section>
  );
}
