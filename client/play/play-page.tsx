import { lazy, Suspense, useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { oneToOne } from '../../shared/engine/one-to-one.ts';
import { formatMoney } from '../../shared/price/money.ts';
import type { AgentSummary } from '../../shared/protocol/api.ts';
import type { TaskSummary } from '../../shared/protocol/briefing.ts';
import type { Role } from '../../shared/protocol/match.ts';
import { useRoster, useScenarios } from '../net/resources.ts';
import { IssuesChoice } from '../setup/issues-choice.tsx';
import { botsOf, defaultAgent } from '../setup/occupants.ts';
import { AgentOptions } from '../setup/options.tsx';
import { useStartMatch } from '../setup/use-start-match.ts';
import { Segmented, Select } from '../ui/fields.tsx';
import { SideMark } from '../ui/marks.tsx';
import { useTitle } from '../ui/page.tsx';
import { Loaded, Refused } from '../ui/states.tsx';
import { useStored } from '../ui/use-stored.ts';
import { Hero } from './hero.tsx';
import { TileFace } from './tile-face.tsx';
import { Ways } from './ways.tsx';
import './play.css';

const SetupDialog = lazy(() => import('../setup/setup-dialog.tsx'));

export function PlayPage() {
  useTitle('Play');
  const [withTerms = false, setWithTerms] = useStored<boolean>('with-terms');
  const scenarios = useScenarios(withTerms ? 'contracts' : 'realistic');
  const roster = useRoster();
  return (
    <div className="page">
      <Hero />
      <Loaded resource={scenarios}>
        {({ tasks }) => (
          <Loaded resource={roster}>
            {({ agents }) => (
              <Lobby
                tasks={tasks}
                agents={agents}
                issues={<IssuesChoice withTerms={withTerms} onChange={setWithTerms} />}
              />
            )}
          </Loaded>
        )}
      </Loaded>
    </div>
  );
}

function Lobby({
  tasks,
  agents,
  issues,
}: {
  tasks: TaskSummary[];
  agents: AgentSummary[];
  issues: ReactNode;
}) {
  const [side = 'buyer', setSide] = useStored<Role>('side');
  const [lastChoice, setCounterpart] = useStored<string>('counterpart');
  const [clicked, setClicked] = useState('');
  const [customising, setCustomising] = useState(false);
  const start = useStartMatch();

  const stillThere = lastChoice === 'invite' || agents.some(({ id }) => id === lastChoice);
  const counterpart = lastChoice && stillThere ? lastChoice : defaultAgent(agents);
  const about =
    agents.find(({ id }) => id === counterpart)?.description ??
    'You get a link to send. They need no account, and it does not count in the rankings.';

  const agent = counterpart === 'invite' ? defaultAgent(agents) : counterpart;
  const [bot] = botsOf(agents);
  const play = (task: string, against = counterpart) => {
    setClicked(task);
    void start.run({ task, seats: oneToOne(side, against) });
  };

  return (
    <section className="lobby" aria-labelledby="lobby-title">
      <div className="lobby-choices card">
        <Segmented<Role>
          label="Your side"
          value={side}
          onChange={setSide}
          options={[
            [
              'buyer',
              <>
                <SideMark side="buyer" /> Buyer
              </>,
            ],
            [
              'seller',
              <>
                <SideMark side="seller" /> Seller
              </>,
            ],
          ]}
        />
        <Select label="Your counterpart" value={counterpart} onChange={setCounterpart}>
          <AgentOptions agents={agents} />
          <optgroup label="People">
            <option value="invite">A friend, by link</option>
          </optgroup>
        </Select>
        <p className="soft small">{about}</p>
        {issues}
      </div>
      <div className="lobby-head">
        <h2 id="lobby-title">Pick something to {side === 'buyer' ? 'buy' : 'sell'}</h2>
        <Ways
          agentName={agents.find(({ id }) => id === agent)?.name ?? 'a bot'}
          playAgent={() => play(tasks[Math.floor(Math.random() * tasks.length)]?.id ?? '', agent)}
        />
      </div>
      <div className="lobby-refusal">
        <Refused failure={start.failure}>
          {start.failure?.code === 'spending-cap' && bot && (
            <button className="text-button" onClick={() => play(clicked, bot.id)}>
              Play {bot.name} instead
            </button>
          )}
        </Refused>
      </div>
      <ul className="tiles">
        {tasks.map((task) => (
          <li key={task.id}>
            <button className="tile card" onClick={() => play(task.id)}>
              <TileFace
                art={task.scenario}
                title={task.title}
                teaser={task.teaser}
                price={`about ${formatMoney(task.askingCents, task.currency)}`}
                busy={start.busy && clicked === task.id}
              />
            </button>
          </li>
        ))}
        <li>
          <button className="tile card" onClick={() => setCustomising(true)}>
            <TileFace
              art="custom"
              title="Custom match"
              teaser="Add a clock, a persona or a shorter deadline."
            />
          </button>
        </li>
        <li>
          <Link href="/markets" className="tile card">
            <TileFace art="markets" title="Markets" teaser="Play rivals off against each other, or be one." />
          </Link>
        </li>
      </ul>
      <Suspense>
        {customising && (
          <SetupDialog
            title="Custom match"
            tasks={tasks}
            seating={oneToOne(side, counterpart)}
            onClose={() => setCustomising(false)}
          />
        )}
      </Suspense>
    </section>
  );
}
