import type { Mistake } from '../../../shared/protocol/studies.ts';
import { Section } from '../../account/section.tsx';
import { Empty } from '../../ui/states.tsx';
import type { Draft } from '../use-draft.ts';
import { valuesOf, withEntryMoved, withValues } from './edit-yaml.ts';
import { Fields } from './fields.tsx';
import { FormContext, type DesignForm as Form, type Schema } from './form-context.ts';

export interface Format {
  schema: Schema;
  guards: string[];
}

/** A section opens one object out, and adds other fields of the file after it. */
const SECTIONS: { title: string; lead?: string; opens?: string; names?: string[] }[] = [
  { title: 'The study', names: ['title', 'contact', 'target', 'seed', 'ethics', 'exclusions'] },
  {
    title: 'The match',
    lead: 'What every match has in common. A factor or a step can change any of it.',
    opens: 'match',
  },
  {
    title: 'Factors',
    lead: 'What you vary. They are fully crossed, and each level changes some settings of the match.',
    names: ['factors'],
  },
  { title: 'Steps', lead: 'What a participant goes through, in order.', names: ['steps'] },
  {
    title: 'Recruiting',
    lead: 'Where people come from. Each recruiter gets its own link.',
    opens: 'recruiters',
    names: ['codes'],
  },
  { title: 'Pay and budget', opens: 'pay', names: ['budget'] },
];

const PLACED = new Set(SECTIONS.flatMap(({ opens, names = [] }) => [opens, ...names]));

export function DesignForm({
  schema,
  guards,
  draft: { source, edit },
  mistakes,
}: Format & { draft: Draft; mistakes: Mistake[] }) {
  const values = valuesOf(source);
  if (!values)
    return (
      <Empty title="The file is not YAML">
        <p>Mend it, or undo your last change, and the form comes back.</p>
      </Empty>
    );
  const form: Form = {
    values,
    mistakes,
    guards,
    set: (...changes) => edit(withValues(source, changes)),
    move: (list, from, to, added) =>
      edit(withEntryMoved(added ? withValues(source, [[[...list, from], added]]) : source, list, from, to)),
  };
  const { properties = {} } = schema;
  const rest = {
    title: 'Waiting and recording',
    names: Object.keys(properties).filter((name) => !PLACED.has(name)),
  };
  return (
    <FormContext value={form}>
      {[...SECTIONS, rest].map(({ title, lead, opens, names }: (typeof SECTIONS)[number]) => (
        <Section key={title} title={title} lead={lead}>
          {opens && <Fields schema={properties[opens] ?? {}} path={[opens]} />}
          {names && <Fields schema={schema} path={[]} names={names} />}
        </Section>
      ))}
    </FormContext>
  );
}
