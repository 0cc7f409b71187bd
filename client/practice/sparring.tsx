import { useState } from 'react';
import type { AgentSummary } from '../../shared/protocol/api.ts';
import type { Role } from '../../shared/protocol/match.ts';
import { useRoster, useScenarios } from '../net/resources.ts';
import { AgentOptions } from '../setup/options.tsx';
import { useSitDown } from '../setup/use-start-match.ts';
import { Segmented, Select } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { Loaded, Refused } from '../ui/states.tsx';

/** A whole match with hints, on terms of the student's choosing. */
export function Sparring() {
  const [scenarios, roster] = [useScenarios(), useRoster()];
  return (
    <Loaded resource={scenarios}>
      {({ tasks }) => (
        <Loaded resource={roster}>{({ agents }) => <Choices tasks={tasks} agents={agents} />}</Loaded>
      )}
    </Loaded>
  );
}

function Choices({ tasks, agents }: { tasks: { id: string; title: string }[]; agents: AgentSummary[] }) {
  const [chosen, choose] = useState<{ task?: string; role: Role; agent: string }>({
    role: 'buyer',
    agent: 'bot:linear',
  });
  const start = useSitDown<typeof chosen>('/api/sparring');
  const { task = tasks[0]?.id ?? '', role, agent } = chosen;
  return (
    <Form
      className="card padded sparring"
      aria-labelledby="sparring"
      onSubmit={() => start.run({ task, role, agent })}
    >
      <div>
        <h2 id="sparring">Spar with hints</h2>
        <p className="soft small">A full match that does not count in the rankings.</p>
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
    </Form>
  );
}
