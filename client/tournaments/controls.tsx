import { useLocation } from 'wouter';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import type { TournamentView } from '../../shared/protocol/tournaments.ts';
import { call } from '../net/http.ts';
import { useAction } from '../net/use-action.ts';
import { Refused } from '../ui/states.tsx';
import { AskFirst } from '../ui/ask-first.tsx';
import { Form } from '../ui/form.tsx';
import { usd, whole } from '../ui/words.ts';
import { numbersIn, PlayInputs } from './inputs.tsx';
import { apiPath, useCommand } from './use-command.ts';
import { duration, span } from './words.ts';

const NEXT_STEP = {
  entering: ['start', 'Lock entries and start'],
  running: ['pause', 'Pause'],
  paused: ['resume', 'Resume'],
} as const;

/** What the organiser can do, until the tournament has finished. */
export function Controls({ view }: { view: TournamentView }) {
  const { id, status, plan, fault, spentUsd } = view;
  const command = useCommand(id);
  const [, navigate] = useLocation();
  const discard = useAction(async () => {
    const answer = await call('DELETE', apiPath(id));
    if (!isRefusal(answer)) navigate('/tournaments');
    return answer;
  });
  if (status === 'finished') return null;
  const [step, words] = NEXT_STEP[status];
  const { paceSeconds, matchesAtOnce, maxCostUsd } = plan;
  return (
    <section className="card organiser-panel" aria-label="Organiser’s controls">
      {status === 'entering' && <Estimate view={view} />}
      {fault && (
        <p className="notice" role="alert">
          {fault}
        </p>
      )}
      <div className="row asks">
        <button
          className={step === 'pause' ? 'button' : 'button primary'}
          aria-disabled={command.busy}
          onClick={() => command.run(step)}
        >
          {words}
        </button>
        {status === 'entering' ? (
          <AskFirst action="Delete" onConfirm={discard.run}>
            Delete this tournament and its entries?
          </AskFirst>
        ) : (
          <AskFirst action="End now" onConfirm={() => command.run('stop')}>
            Running matches are called off, and the table stands as it is. This cannot be undone.
          </AskFirst>
        )}
        {maxCostUsd && (
          <span className="soft small">
            {usd(spentUsd)} spent of a {usd(maxCostUsd)} cap
          </span>
        )}
      </div>
      <Refused failure={command.failure ?? discard.failure} />
      <details>
        <summary className="small">
          Pace {paceSeconds} s a turn, {matchesAtOnce} at once,{' '}
          {maxCostUsd ? `cap ${usd(maxCostUsd)}` : 'no cap'}
        </summary>
        <Form className="fields level-ends" onSubmit={(_, form) => command.run('adjust', numbersIn(form))}>
          <PlayInputs values={plan} capLocked={status === 'running'} />
          <button className="button">Save for new matches</button>
        </Form>
      </details>
    </section>
  );
}

function Estimate({ view: { forecast, plan } }: { view: TournamentView }) {
  const { matches, calls, costUsd, seconds } = forecast;
  const figures = {
    Matches: whole(matches),
    'Likely length': span(seconds, duration),
    'Calls to models': calls.high > 0 ? span(calls, whole) : 'None',
    'Likely cost': costUsd.high > 0 ? span(costUsd, usd) : 'Free',
  };
  return (
    <>
      <dl className="forecast">
        {Object.entries(figures).map(([title, figure]) => (
          <div key={title}>
            <dt className="eyebrow">{title}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {costUsd.high > (plan.maxCostUsd ?? Infinity) && (
        <p className="small">The cap may not cover it. Play pauses at the cap, and you can raise it then.</p>
      )}
    </>
  );
}
