import type { Role } from '../../../shared/protocol/match.ts';
import type { Party, Scenario, WrittenTerm } from '../../../shared/protocol/scenario-file.ts';
import { SCENARIO_LIMITS } from '../../../shared/scenarios/limits.ts';
import { Segmented } from '../../ui/fields.tsx';
import { capitalised } from '../../ui/words.ts';
import { setAt, useDraft, valueAt, type Path } from './draft.ts';
import { Entry, Item, Part } from './entry.tsx';
import { ANSWERS, FACTS, LINES } from './formats.ts';
import { sellEverything } from './products.tsx';

/** Each thing that a seat can put a worth on: its place under `worth`, and its name. */
function worthsOf({ id, label = id, unit = 'unit', options, opening }: WrittenTerm): [Path, string][] {
  if (!options) return [[[id], `${label}, each further ${unit.replace(/s$/, '')}`]];
  return options.flatMap((option) =>
    option.id === opening ? [] : [[[id, option.id], capitalised(option.label ?? option.id)]],
  );
}

export function Side({ of: role }: { of: Role }) {
  const { draft, edit } = useDraft();
  const side = `${role}s` as const;
  const seats: Party[] = draft[side];
  const add = (copy: Scenario) => {
    setAt(copy, [side, seats.length], structuredClone(seats.at(-1)));
    if (copy.legs) sellEverything(copy);
  };
  return (
    <Part
      title={capitalised(side)}
      lead="A limit or a worth is one sum, or a range such as “400 to 500” that each match draws from."
    >
      {seats.map((_, index) => (
        <Item
          key={index}
          title={seats.length > 1 ? `${capitalised(role)} ${index + 1}` : `The ${role}`}
          onRemove={seats.length > 1 ? () => edit((copy) => copy[side].splice(index, 1)) : undefined}
        >
          {role === 'seller' && <Listing index={index} />}
          <Secrets role={role} at={[side, index]} />
        </Item>
      ))}
      <div className="row">
        <button
          className="button"
          disabled={seats.length >= SCENARIO_LIMITS.seatsASide}
          onClick={() => edit(add)}
        >
          Add a rival {role}
        </button>
      </div>
      {role === 'seller' && draft.buyers.length + seats.length > 2 && (
        <Segmented
          label="In each round"
          value={draft.mode ?? 'parallel'}
          onChange={(mode) => edit((copy) => (copy.mode = mode))}
          options={[
            ['parallel', 'All pairs talk'],
            ['sequential', 'One side picks'],
          ]}
        />
      )}
    </Part>
  );
}

function Listing({ index }: { index: number }) {
  const { draft, edit } = useDraft();
  const at = ['sellers', index];
  const all = Object.keys(draft.products);
  const own = draft.sellers[index]?.products ?? all;
  const toggle = (id: string) =>
    edit((copy) => {
      setAt(
        copy,
        [...at, 'products'],
        all.filter((each) => own.includes(each) !== (each === id)),
      );
      sellEverything(copy);
    });
  return (
    <>
      <div className="fields">
        <Entry at={[...at, 'label']} label="Public name" />
        <Entry at={[...at, 'asking']} label="Asking price" />
      </div>
      <Entry
        at={[...at, 'facts']}
        label="Public facts about this seller"
        rows={1}
        format={FACTS}
        placeholder="Rating: 4.8 out of 5"
      />
      {all.length > 1 && (
        <fieldset className="field">
          <legend className="field-label">Sells</legend>
          {all.map((id) => (
            <label key={id} className="check">
              <input
                type="checkbox"
                checked={own.includes(id)}
                disabled={own.length === 1 && own[0] === id}
                onChange={() => toggle(id)}
              />
              {draft.products[id]?.name}
            </label>
          ))}
        </fieldset>
      )}
    </>
  );
}

function Secrets({ role, at }: { role: Role; at: Path }) {
  const { draft } = useDraft();
  const { terms = [] } = draft;
  const worths = terms.flatMap(worthsOf);
  // A file may give the listed option a worth too, which the others are then measured from.
  const listed = terms.flatMap(({ id, label, options, opening }): [Path, string][] =>
    options && valueAt(draft, [...at, 'worth', id, opening]) !== undefined
      ? [[[id, opening], `${label}, as listed`]]
      : [],
  );
  const figures: [string, string][] = [
    ['{limit}', 'Limit'],
    ...(role === 'seller' ? [['{asking}', 'Asking price'] as [string, string]] : []),
    ...worths.map(([path, name]): [string, string] => [`{worth.${path.join('.')}}`, name]),
  ];
  const brief = (field: string) => [...at, 'brief', field];
  return (
    <>
      <Entry
        at={[...at, 'limit']}
        label={role === 'buyer' ? 'Limit: pays at most' : 'Limit: takes at least'}
        hint={worths.length > 0 ? 'On the terms as listed.' : undefined}
      />
      {worths.length > 0 && (
        <fieldset className="field">
          <legend className="field-label">Worth to this {role}, with a minus for a cost</legend>
          <div className="fields term-worths">
            {[...worths, ...listed].map(([path, name]) => (
              <Entry key={path.join()} at={[...at, 'worth', ...path]} label={name} placeholder="0" />
            ))}
          </div>
        </fieldset>
      )}
      <Entry at={brief('headline')} label="Headline" />
      <Entry at={brief('situation')} label="Private brief" rows={4} figures={figures} />
      <Entry at={brief('knowledge')} label="What else they know" rows={2} figures={figures} />
      <Entry at={brief('alternative')} label="Alternative to a deal" rows={2} figures={figures} />
      <Entry at={brief('aim')} label="Closing advice" rows={1} figures={figures} />
      <details>
        <summary className="field-label">Lines for a bot in this seat</summary>
        <div className="stack bot-lines">
          <Entry
            at={brief('arguments')}
            label="Arguments"
            rows={3}
            format={LINES}
            hint="One a line. The other side hears them."
          />
          <Entry
            at={brief('answers')}
            label="Answers"
            rows={3}
            format={ANSWERS}
            hint="One a line, after the words that ask for it: “age, how old: It is two years old.”"
          />
        </div>
      </details>
    </>
  );
}
