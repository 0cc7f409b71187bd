import { roleOf } from '../../shared/engine/thread.ts';
import type { Roster } from '../net/resources.ts';
import { Select } from '../ui/fields.tsx';
import { SideMark } from '../ui/marks.tsx';
import { isAgent, joinOccupant, splitOccupant } from './occupants.ts';
import { AgentOptions } from './options.tsx';

interface Props {
  seat: string;
  label: string;
  roster: Roster;
  agentsOnly?: boolean;
  occupant: string;
  onChange: (occupant: string) => void;
}

/** Who sits in one seat, and in what temper. */
export function SeatPicker({ seat, label, roster, agentsOnly, occupant, onChange }: Props) {
  const { who, persona } = splitOccupant(occupant);
  const side = roleOf(seat);
  const personas = roster.personas.filter(({ role }) => role === null || role === side);
  const described = personas.find(({ id }) => id === persona) ?? roster.agents.find(({ id }) => id === who);
  return (
    <div className="field">
      <div className="fields">
        <Select
          label={
            <>
              <SideMark side={side} /> {label}
            </>
          }
          value={who}
          onChange={(next) => onChange(joinOccupant(next, persona))}
        >
          {!agentsOnly && (
            <optgroup label="People">
              <option value="me">You</option>
              <option value="invite">A friend, by link</option>
            </optgroup>
          )}
          <AgentOptions agents={roster.agents} />
        </Select>
        {isAgent(who) && (
          <Select
            label={`${label}’s persona`}
            value={persona}
            onChange={(next) => onChange(joinOccupant(who, next))}
          >
            <option value="">None</option>
            {personas.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </Select>
        )}
      </div>
      {described && <p className="soft small">{described.description}</p>}
    </div>
  );
}
