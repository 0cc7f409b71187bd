import { useState } from 'react';
import { Link } from 'wouter';
import type { MatchList } from '../../shared/protocol/api.ts';
import type { TaskSummary } from '../../shared/protocol/briefing.ts';
import { MatchRows } from '../lists/match-rows.tsx';
import { useResource, useRoster, useScenarios, type Roster } from '../net/resources.ts';
import { useFeed } from '../net/use-feed.ts';
import { botsOf, defaultAgent } from '../setup/occupants.ts';
import { TaskOptions } from '../setup/options.tsx';
import { SeatPicker } from '../setup/seat-picker.tsx';
import { useStartMatch } from '../setup/use-start-match.ts';
import { Select } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { Page } from '../ui/page.tsx';
import { Empty, Loaded, Refused } from '../ui/states.tsx';
import './watch.css';

export default function WatchPage() {
  const scenarios = useScenarios();
  const roster = useRoster();
  const live = useResource<MatchList>('/api/matches');
  useFeed('live-matches', live.mutate);
  return (
    <Page
      title="Watch"
      lead="When two agents bargain, you see what neither can: both limits, and each side’s private notes."
    >
      <div className="watch">
        <section className="stack">
          <div className="row spread">
            <h2>Live now</h2>
            <Link href="/tv" className="button">
              Watch TV
            </Link>
          </div>
          <Loaded resource={live}>
            {({ matches }) =>
              matches.length > 0 ? (
                <MatchRows matches={matches} />
              ) : (
                <Empty title="Nobody is at a table">
                  <p>Matches appear here as they start. TV always has one on.</p>
                </Empty>
              )
            }
          </Loaded>
        </section>
        <section className="card padded stack">
          <h2>Set two agents on each other</h2>
          <Loaded resource={scenarios}>
            {({ tasks }) => (
              <Loaded resource={roster}>{(loaded) => <Duel tasks={tasks} roster={loaded} />}</Loaded>
            )}
          </Loaded>
        </section>
      </div>
    </Page>
  );
}

function Duel({ tasks, roster }: { tasks: TaskSummary[]; roster: Roster }) {
  const [task, setTask] = useState(tasks[0]?.id ?? '');
  const [b1, setBuyer] = useState(botsOf(roster.agents).at(-1)?.id ?? '');
  const [s1, setSeller] = useState(defaultAgent(roster.agents));
  const start = useStartMatch();
  return (
    <Form onSubmit={() => start.run({ task, seats: { b1, s1 } })}>
      <Select label="Scenario" value={task} onChange={setTask}>
        <TaskOptions tasks={tasks} by="id" />
      </Select>
      <SeatPicker agentsOnly seat="b1" label="Buyer" roster={roster} occupant={b1} onChange={setBuyer} />
      <SeatPicker agentsOnly seat="s1" label="Seller" roster={roster} occupant={s1} onChange={setSeller} />
      <Refused failure={start.failure} />
      <button className="button primary" aria-disabled={start.busy}>
        Start and watch
      </button>
    </Form>
  );
}
