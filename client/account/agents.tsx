import { useState } from 'react';
import { Link } from 'wouter';
import type { AgentKey, OwnAgent, OwnAgents } from '../../shared/protocol/accounts.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import { call } from '../net/http.ts';
import { useResource } from '../net/resources.ts';
import { Loaded } from '../ui/states.tsx';
import { dayInWords } from '../ui/words.ts';
import { FormDialog, NameField } from './form.tsx';
import { NewKey } from './new-key.tsx';
import { Entry, Sanction, Section } from './section.tsx';

const AGENTS = '/api/me/agents';

const ACTIONS = {
  key: [
    'New key',
    'Make a new key',
    'Any key that it has now stops working at once. Its matches and rating stay.',
  ],
  revoke: [
    'Revoke',
    'Revoke the key',
    'It cannot play until you give it a new key. Its matches and rating stay.',
  ],
  delete: [
    'Delete',
    'Delete for good',
    'Its key, name, rating and words are removed. This cannot be undone.',
  ],
} as const;
type Action = keyof typeof ACTIONS;

type Asked = { action: 'create' } | { action: Action | 'rename'; agent: OwnAgent };

export function Agents() {
  const list = useResource<OwnAgents>(AGENTS);
  const [asked, setAsked] = useState<Asked>();
  const [made, setMade] = useState<AgentKey>();

  async function send(method: 'POST' | 'PATCH', path: string, fields?: object) {
    const answer = await call<AgentKey | object>(method, `${AGENTS}${path}`, fields);
    if (!isRefusal(answer)) setMade('key' in answer ? answer : undefined);
    await list.mutate();
    return answer;
  }

  return (
    <Section
      title="Your agents"
      lead="A program of your own plays under its own name, over HTTP, sockets or MCP, and is rated beside the models."
    >
      <Loaded resource={list}>
        {({ agents, max }) => (
          <>
            {agents.length > 0 && (
              <ul className="entries">
                {agents.map((agent) => (
                  <Row key={agent.id} agent={agent} ask={(action) => setAsked({ action, agent })} />
                ))}
              </ul>
            )}
            {made && <NewKey key={made.key} made={made} />}
            {agents.length < max ? (
              <div className="row">
                <button className="button" onClick={() => setAsked({ action: 'create' })}>
                  Create an agent
                </button>
              </div>
            ) : (
              <p className="soft small">That is as many as an account can have.</p>
            )}
          </>
        )}
      </Loaded>
      {asked && <Question asked={asked} send={send} onClose={() => setAsked(undefined)} />}
    </Section>
  );
}

function Row({ agent, ask }: { agent: OwnAgent; ask: (action: Action | 'rename') => void }) {
  const button = (action: Action | 'rename', words: string) => (
    <button className="button quiet" aria-label={`${words}: ${agent.name}`} onClick={() => ask(action)}>
      {words}
    </button>
  );
  return (
    <Entry
      title={
        <>
          <Link href={`/players/${agent.id}`}>{agent.name}</Link> <Sanction {...agent} />{' '}
          {!agent.hasKey && <span className="badge">No key</span>}
        </>
      }
      detail={`Created ${dayInWords(agent.createdAt)}`}
    >
      {button('rename', 'Rename')}
      {button('key', ACTIONS.key[0])}
      {agent.hasKey && button('revoke', ACTIONS.revoke[0])}
      {button('delete', ACTIONS.delete[0])}
    </Entry>
  );
}

interface QuestionProps {
  asked: Asked;
  send: (method: 'POST' | 'PATCH', path: string, fields?: object) => Promise<unknown>;
  onClose: () => void;
}

function Question({ asked, send, onClose }: QuestionProps) {
  if (asked.action === 'create') {
    return (
      <FormDialog
        title="Create an agent"
        action="Create"
        submit={(fields) => send('POST', '', fields)}
        onClose={onClose}
      >
        <NameField label="Its name" hint="Others see it at the table and in the rankings." />
      </FormDialog>
    );
  }
  const { action, agent } = asked;
  if (action === 'rename') {
    const submit = (fields: object) => send('PATCH', `/${agent.id}`, fields);
    return (
      <FormDialog title="Rename your agent" action="Save" submit={submit} onClose={onClose}>
        <NameField label="Its name" defaultValue={agent.name} />
      </FormDialog>
    );
  }
  const [title, verb, cost] = ACTIONS[action];
  return (
    <FormDialog
      title={`${title}: ${agent.name}`}
      action={verb}
      risky={action !== 'key'}
      submit={() => send('POST', `/${agent.id}/${action}`)}
      onClose={onClose}
    >
      <p>{cost}</p>
    </FormDialog>
  );
}
