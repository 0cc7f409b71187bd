import { useState } from 'react';
import { Link } from 'wouter';
import type { ModelCheck, ModelHealth, Models } from '../../shared/protocol/admin.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import { Entry, Section } from '../account/section.tsx';
import { call } from '../net/http.ts';
import { useResource } from '../net/resources.ts';
import { useAction } from '../net/use-action.ts';
import { Loaded, Refused } from '../ui/states.tsx';
import { counted } from '../ui/words.ts';

export const LIVE = { refreshInterval: 10_000 };

const duration = (ms: number) => (ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`);

const verdictOf = ({ problem, latencyMs }: ModelCheck) =>
  problem ? `The check failed. ${problem}` : `It answered the check in ${duration(latencyMs)}.`;

export const ModelList = () => (
  <Section
    title="Models"
    lead="How each has fared in the server’s latest calls. A check asks it for one real move, which is billed."
  >
    <Loaded resource={useResource<Models>('/api/admin/models', LIVE)}>
      {({ models, warnings }) => (
        <>
          {warnings.map((warning) => (
            <p key={warning} className="notice">
              {warning}
            </p>
          ))}
          {models.length === 0 ? (
            <p>
              Only the bots are on offer. To add models, set <code>OPENAI_API_KEY</code> or{' '}
              <code>ANTHROPIC_API_KEY</code>, or start the server with <code>--config</code>.
            </p>
          ) : (
            <ul className="entries">
              {models.map((model) => (
                <Model key={model.id} health={model} />
              ))}
            </ul>
          )}
        </>
      )}
    </Loaded>
  </Section>
);

function Model({ health }: { health: ModelHealth }) {
  const { id, name, model, calls, unanswered, lastAnswered, medianLatencyMs, paused } = health;
  const [check, setCheck] = useState<ModelCheck>();
  const { run, busy, failure } = useAction(async () => {
    const answer = await call<ModelCheck>('POST', `/api/admin/models/${encodeURIComponent(id)}/check`);
    return isRefusal(answer) ? answer : setCheck(answer);
  });
  const facts = [
    model,
    calls > 0 && `${calls - unanswered} of ${counted(calls, 'call')} answered`,
    medianLatencyMs !== null && `median ${duration(medianLatencyMs)}`,
  ];
  const [first] = paused;
  return (
    <Entry
      title={
        <>
          {name}{' '}
          {lastAnswered === null ? (
            <span className="badge">No calls yet</span>
          ) : (
            <span className={lastAnswered ? 'badge good' : 'badge bad'}>
              {lastAnswered ? 'Answering' : 'Last call failed'}
            </span>
          )}
        </>
      }
      detail={
        <>
          <p>{facts.filter(Boolean).join(' · ')}</p>
          {first && (
            <p className="danger">
              <Link href={`/match/${first.matchId}`}>
                {counted(paused.length, 'match', 'matches')} paused
              </Link>
              : {first.fault}
            </p>
          )}
          <output className={check?.problem ? 'danger' : undefined}>
            {check && !busy && verdictOf(check)}
          </output>
          <Refused failure={failure} />
        </>
      }
    >
      <button className="button" aria-label={`Check ${name}`} aria-disabled={busy} onClick={() => void run()}>
        {busy ? 'Checking' : 'Check'}
      </button>
    </Entry>
  );
}
