import { useState } from 'react';
import type { Role } from '../../shared/protocol/match.ts';
import { useRoster, useScenarios } from '../net/resources.ts';
import { AgentOptions } from '../setup/options.tsx';
import { useSitDown } from '../setup/use-start-match.ts';
import { Segmented, Select } from '../ui/fields.tsx';
import { Refused } from '../ui/states.tsx';

/** A whole match with hints, on terms of the student's choosing. */
export function Sparring() {
  const tasks = useScenarios().data?.tasks;
  const agents = useRoster().data?.agents;
  const [chosen, choose] = useState<{ task?: string; role: Role; agent: string }>({
    role: 'buyer',
    agent: 'bot:linear',
  });
  const start = useSitDown<typeof chosen>('/api/sparring');
  if (!tasks || !agents) return null;
  const { task = tasks[0]?.id ?? '', role, agent } = chosen;
  return (
    <form
      className="card padded sparring"
      aria-labelledby="sparring"
      onSubmit={(event) => {
        event.preventDefault();
        void start.run({ task, role, agent });
      }}
    >
      <div>
        <h2 id="sparring">Spar with hints</h2>
        <p className="soft small">A full match that counts on no board.</p>
      </div>
      <Select label="Scenario" value={task} onChange={(id) => choose({ ...chosen, task: id })}>
        {tasks.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </Select>
      <Select label="Against" value={agent} onChange={(id) => choose({ ...chosen, agent: id })}>
        <AgentOptions agents={agents} />
      </Select>
      <Segmented<Role>
        label="Your side"
        value={role}
        onChange={(side) => choose({ ...chosen, role: side })}
        options={[
          ['buyer', 'Buyer'],
          ['seller', 'Seller'],
        ]}
      />
      <button className="button" aria-disabled={start.busy}>
        Start sparring
      </button>
      <Refused failure={start.failure} />
    </form>
  );
}
