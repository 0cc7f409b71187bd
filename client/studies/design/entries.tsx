import { useState, type ReactNode } from 'react';
import { Icon } from '../../ui/icon.tsx';
import { counted } from '../../ui/words.ts';
import { asList, asRecord } from './edit-yaml.ts';
import { isWithin, useField, type Place } from './form-context.ts';
import { choiceName, labelOf } from './labels.ts';
import { newEntry, placeFor } from './starters.ts';

function gist({ kind, title, text, items, levels, set }: Record<string, unknown>): string {
  if (levels)
    return asList(levels)
      .map((level) => asRecord(level).id)
      .join(', ');
  if (!kind)
    return Object.entries(asRecord(set))
      .map(([name, value]) =>
        typeof value === 'object' ? labelOf([name]) : `${labelOf([name])}: ${String(value)}`,
      )
      .join(', ');
  return items ? counted(asList(items).length, 'item') : String(title ?? text ?? '');
}

/** Steps, items, factors or levels: a list with one entry open at a time. */
export function Entries({ children, ...place }: Place & { children: (entry: Place) => ReactNode }) {
  const { schema, path } = place;
  const { form, value, ownFault } = useField(place);
  const [open, setOpen] = useState<number>();
  const entries = asList(value);
  const list = String(path.at(-1));
  const noun = list.slice(0, -1);
  const variants = schema.items?.oneOf;
  const kinds = variants?.map(({ properties }) => properties?.kind?.const ?? '') ?? [noun];

  function add(kind: string) {
    const index = placeFor(kind, entries);
    form.move(path, entries.length, index, newEntry(list, kind, entries));
    setOpen(index);
  }
  function move(from: number, to: number) {
    if (to < 0 || to >= entries.length) return;
    form.move(path, from, to);
    setOpen(to);
  }
  function remove(index: number) {
    form.set([[...path, index], undefined]);
    setOpen(undefined);
  }

  return (
    <div className="stack wide">
      {ownFault && <p className="notice">{ownFault}</p>}
      <ol className="design-entries">
        {entries.map(asRecord).map((entry, index) => {
          const at = [...path, index];
          const entrySchema = variants ? variants[kinds.indexOf(String(entry.kind))] : schema.items;
          return (
            <li key={index}>
              <button
                className="design-entry"
                aria-expanded={open === index}
                onClick={() => setOpen(open === index ? undefined : index)}
              >
                <Icon name={open === index ? 'down' : 'next'} />
                <strong>{String(entry.id ?? 'No name')}</strong>
                {typeof entry.kind === 'string' && <span className="badge">{choiceName(entry.kind)}</span>}
                {form.mistakes.some((mistake) => isWithin(mistake, at)) && (
                  <span className="badge bad">Mistake</span>
                )}
                <span className="soft small clip">{gist(entry)}</span>
              </button>
              {open === index && (
                <div className="stack">
                  {entrySchema ? (
                    children({ schema: entrySchema, path: at })
                  ) : (
                    <p className="notice">Its kind must be one of {kinds.join(', ')}. Mend it in the file.</p>
                  )}
                  <div className="row">
                    <button
                      className="button quiet"
                      aria-disabled={index === 0}
                      onClick={() => move(index, index - 1)}
                    >
                      Move up
                    </button>
                    <button
                      className="button quiet"
                      aria-disabled={index === entries.length - 1}
                      onClick={() => move(index, index + 1)}
                    >
                      Move down
                    </button>
                    <button className="button quiet" onClick={() => remove(index)}>
                      Remove this {noun}
                    </button>
                  </div>
                </div>
              )}
            </li>
          );
        })}
      </ol>
      {entries.length < (schema.maxItems ?? Infinity) &&
        (variants ? (
          <Adder
            label={`Add ${noun === 'item' ? 'an' : 'a'} ${noun}`}
            options={kinds.map((kind) => [kind, choiceName(kind)])}
            onAdd={add}
          />
        ) : (
          <div className="row">
            <button className="button" onClick={() => add(noun)}>
              Add a {noun}
            </button>
          </div>
        ))}
    </div>
  );
}

/** A button that unfolds into one for each thing that it can add. */
export function Adder({
  label,
  options,
  onAdd,
}: {
  label: string;
  options: [string, string][];
  onAdd: (choice: string) => void;
}) {
  const [open, setOpen] = useState(false);
  const choose = (choice: string) => {
    setOpen(false);
    onAdd(choice);
  };
  return (
    <div className="row wide">
      <button className="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        {label}
      </button>
      {open &&
        options.map(([choice, words]) => (
          <button key={choice} className="design-choice" onClick={() => choose(choice)}>
            {words}
          </button>
        ))}
    </div>
  );
}
