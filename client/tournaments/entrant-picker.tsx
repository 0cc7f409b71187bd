import { useState } from 'react';
import type { Role } from '../../shared/protocol/match.ts';
import type { Roster } from '../net/resources.ts';
import { AgentOptions } from '../setup/options.tsx';
import { Select } from '../ui/fields.tsx';
import { Icon } from '../ui/icon.tsx';
import { Name } from './marks.tsx';

interface Props {
  roster: Roster;
  entrants: string[];
  onChange: (entrants: string[]) => void;
}

export function EntrantPicker({ roster, entrants, onChange }: Props) {
  const [agent, setAgent] = useState(roster.agents[0]?.id ?? '');
  const [personas, setPersonas] = useState({ buyer: '', seller: '' });
  const chosen = [...new Set([agent, personas.buyer, personas.seller])].filter(Boolean).join('+');
  const isListed = entrants.includes(chosen);

  function choose(side: Role, id: string) {
    // A persona that is written for either side takes both.
    const forBoth = (other: string) =>
      roster.personas.some((persona) => persona.id === other && !persona.role);
    const rest = forBoth(id) ? id : forBoth(personas[side]) ? '' : undefined;
    setPersonas({ buyer: rest ?? personas.buyer, seller: rest ?? personas.seller, [side]: id });
  }

  function described(id: string) {
    const [agentId, ...personaIds] = id.split('+');
    const { name = id, kind = 'bot' } = roster.agents.find((other) => other.id === agentId) ?? {};
    const names = roster.personas
      .filter((persona) => personaIds.includes(persona.id))
      .map((persona) => persona.name);
    return { kind, name: names.length > 0 ? `${name} (${names.join(', ')})` : name };
  }

  return (
    <>
      <ul className="entrant-chips">
        {entrants.map((id) => (
          <li key={id}>
            <Name entrant={described(id)} />
            <button
              type="button"
              className="button quiet square"
              aria-label={`Remove ${described(id).name}`}
              onClick={() => onChange(entrants.filter((other) => other !== id))}
            >
              <Icon name="close" />
            </button>
          </li>
        ))}
      </ul>
      <div className="fields level-ends">
        <Select label="Bot or model" value={agent} onChange={setAgent}>
          <AgentOptions agents={roster.agents} />
        </Select>
        {(['buyer', 'seller'] as const).map((side) => (
          <Select
            key={side}
            label={`Persona as ${side}`}
            value={personas[side]}
            onChange={(id) => choose(side, id)}
          >
            <option value="">None</option>
            {roster.personas
              .filter(({ role }) => (role ?? side) === side)
              .map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
          </Select>
        ))}
        <button
          type="button"
          className="button"
          aria-disabled={isListed}
          onClick={() => isListed || onChange([...entrants, chosen])}
        >
          Add entrant
        </button>
      </div>
    </>
  );
}
