import type { Scenario, WrittenTerm } from '../../../shared/protocol/scenario-file.ts';
import { SCENARIO_LIMITS } from '../../../shared/scenarios/limits.ts';
import { Select } from '../../ui/fields.tsx';
import { Icon } from '../../ui/icon.tsx';
import { freeId, nameAfterLabel, partiesOf, setAt, useDraft } from './draft.ts';
import { Entry, Item, Part } from './entry.tsx';
import { WORDS } from './formats.ts';
import { sellEverything } from './products.tsx';

const NUMERIC: WrittenTerm = {
  id: 'delivery',
  label: 'Delivery',
  unit: 'days',
  min: 1,
  max: 14,
  opening: 14,
};
const CHOICE: WrittenTerm = {
  id: 'returns',
  label: 'Returns',
  options: [
    { id: 'no-returns', label: 'no returns' },
    { id: 'returns-accepted', label: 'returns accepted' },
  ],
  opening: 'no-returns',
};

const idsOf = (items: { id: string }[]) => items.map(({ id }) => id);

export function Terms() {
  const { draft, edit } = useDraft();
  const { terms = [] } = draft;
  const add = (term: WrittenTerm) =>
    edit((copy) => {
      copy.terms = [...terms, { ...term, id: freeId(term.id, idsOf(terms)) }];
      if (copy.legs) sellEverything(copy);
    });
  const remove = (copy: Scenario, id: string) => {
    copy.terms = terms.filter((term) => term.id !== id);
    for (const party of partiesOf(copy)) delete party.worth?.[id];
  };
  const full = terms.length >= SCENARIO_LIMITS.terms;
  return (
    <Part
      title="Terms"
      lead="What a deal settles besides the price. You say what each is worth under each seat."
    >
      {terms.map((term, index) => (
        <Item key={index} title={`Term ${index + 1}`} onRemove={() => edit((copy) => remove(copy, term.id))}>
          <div className="fields">
            <Entry
              at={['terms', index, 'label']}
              label="Name"
              onLeave={() => edit((copy) => nameAfterLabel(copy, index))}
            />
            <Entry
              at={['terms', index, 'synonyms']}
              label="Also called"
              format={WORDS}
              placeholder="With commas between"
            />
          </div>
          {term.options ? <Options term={term} index={index} /> : <Scale index={index} />}
        </Item>
      ))}
      <div className="row">
        <button className="button" disabled={full} onClick={() => add(NUMERIC)}>
          Add a numeric term
        </button>
        <button className="button" disabled={full} onClick={() => add(CHOICE)}>
          Add a term with options
        </button>
      </div>
    </Part>
  );
}

const Scale = ({ index }: { index: number }) => (
  <div className="fields term-scale">
    <Entry at={['terms', index, 'unit']} label="Unit" />
    <Entry at={['terms', index, 'min']} label="From" />
    <Entry at={['terms', index, 'max']} label="To" />
    <Entry at={['terms', index, 'step']} label="In steps of" placeholder="1" />
    <Entry at={['terms', index, 'opening']} label="As listed" />
  </div>
);

function Options({ term, index }: { term: WrittenTerm; index: number }) {
  const { edit } = useDraft();
  const { options = [] } = term;
  const at = ['terms', index];
  const remove = (copy: Scenario, id: string) => {
    const left = options.filter((option) => option.id !== id);
    setAt(copy, at, { ...term, options: left, opening: term.opening === id ? left[0]?.id : term.opening });
    for (const party of partiesOf(copy)) delete Object(party.worth?.[term.id])[id];
  };
  const another = { id: freeId('option', idsOf(options)), label: 'another option' };
  return (
    <>
      {options.map(({ id }, place) => (
        <div key={place} className="term-option">
          <Entry
            at={[...at, 'options', place, 'label']}
            label={`Option ${place + 1}`}
            onLeave={() => edit((copy) => nameAfterLabel(copy, index, place))}
          />
          <Entry at={[...at, 'options', place, 'synonyms']} label="Also said as" format={WORDS} />
          <button
            className="button quiet square"
            aria-label={`Remove option ${place + 1}`}
            disabled={options.length <= 2}
            onClick={() => edit((copy) => remove(copy, id))}
          >
            <Icon name="close" />
          </button>
        </div>
      ))}
      <div className="term-foot">
        <Select
          label="As listed"
          value={String(term.opening)}
          onChange={(id) => edit((copy) => setAt(copy, [...at, 'opening'], id))}
        >
          {options.map(({ id, label }) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
        </Select>
        <button
          className="button"
          disabled={options.length >= SCENARIO_LIMITS.options}
          onClick={() => edit((copy) => setAt(copy, [...at, 'options'], [...options, another]))}
        >
          Add an option
        </button>
      </div>
    </>
  );
}
