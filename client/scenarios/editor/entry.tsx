import { useState, type ChangeEvent, type ReactNode } from 'react';
import { fieldId, setAt, useDraft, valueAt, type Path } from './draft.ts';
import { TEXT, type Format } from './formats.ts';
import { besideItsField } from './mistake-words.ts';

interface Props {
  at: Path;
  label: string;
  hint?: string;
  placeholder?: string;
  /** Makes it a box of several lines. */
  rows?: number;
  format?: Format;
  /** Placeholders to offer, each with its name. */
  figures?: [placeholder: string, name: string][];
  onLeave?: () => void;
}

function useFault(at: Path): string | undefined {
  const { mistake } = useDraft();
  return mistake && at.every((key, index) => key === mistake.path[index])
    ? besideItsField(mistake)
    : undefined;
}

/** The control for one field of the draft. */
export function Entry({ at, label, hint, placeholder, rows, format = TEXT, figures, onLeave }: Props) {
  const { draft, edit } = useDraft();
  const [typed, setTyped] = useState('');
  const fault = useFault(at);
  const id = fieldId(at);
  const value = valueAt(draft, at);
  const read = (text: string) => (text.trim() === '' ? undefined : format.read(text));
  // What was typed stays as it is, trailing comma and all, for as long as it stands for the value.
  const standsForIt = JSON.stringify(read(typed)) === JSON.stringify(value);
  const text = standsForIt ? typed : value === undefined ? '' : format.show(value as never);
  const change = (next: string) => {
    setTyped(next);
    edit((copy) => setAt(copy, at, read(next)));
  };
  const insert = (figure: string) => {
    const box = document.getElementById(id) as HTMLTextAreaElement;
    box.setRangeText(figure, box.selectionStart, box.selectionEnd, 'end');
    box.focus();
    change(box.value);
  };
  const control = {
    id,
    className: 'input',
    dir: 'auto',
    value: text,
    placeholder,
    autoComplete: 'off',
    'aria-invalid': fault ? true : undefined,
    'aria-describedby': `${id}/hint`,
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => change(target.value),
    onBlur: onLeave,
  };
  return (
    <div className="field">
      <div className="entry-head">
        <label className="field-label" htmlFor={id}>
          {label}
        </label>
        {figures && (
          <select
            aria-label={`Insert a figure in “${label}”`}
            value=""
            onChange={({ target }) => insert(target.value)}
          >
            <option value="">Insert a figure</option>
            {figures.map(([figure, name]) => (
              <option key={figure} value={figure}>
                {name}
              </option>
            ))}
          </select>
        )}
      </div>
      {rows ? <textarea {...control} rows={rows} /> : <input {...control} />}
      <p id={`${id}/hint`} className={fault ? 'danger small' : 'soft small'} hidden={!fault && !hint}>
        {fault ?? hint}
      </p>
    </div>
  );
}

/** One product, term or seat among several. */
export const Item = ({
  title,
  onRemove,
  children,
}: {
  title: string;
  onRemove?: () => void;
  children: ReactNode;
}) => (
  <fieldset aria-label={title} className="editor-item stack">
    <div className="entry-head">
      <h3>{title}</h3>
      {onRemove && (
        <button className="text-button soft small" aria-label={`Remove ${title}`} onClick={onRemove}>
          Remove
        </button>
      )}
    </div>
    {children}
  </fieldset>
);

export const Part = ({ title, lead, children }: { title: string; lead?: string; children: ReactNode }) => (
  <section className="card padded stack">
    <h2>{title}</h2>
    {lead && <p className="soft small">{lead}</p>}
    {children}
  </section>
);
