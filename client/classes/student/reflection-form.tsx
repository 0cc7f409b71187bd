import { useId } from 'react';
import { MAX_REFLECTION_LENGTH } from '../../../shared/classes/limits.ts';
import type { Assignment } from '../../../shared/protocol/classes.ts';
import { useChange } from '../../net/use-change.ts';
import { Form } from '../../ui/form.tsx';
import { Refused } from '../../ui/states.tsx';
import { useStored } from '../../ui/use-stored.ts';
import { exerciseApi } from '../words.ts';

export function ReflectionForm({
  assignment: { id, reflection },
  onSaved,
}: {
  assignment: Assignment;
  onSaved: () => unknown;
}) {
  const fieldId = useId();
  // The next exercise's brief can take the page away in mid-sentence.
  const [draft, setDraft] = useStored<string>(`reflection:${id}`);
  const save = useChange(async () => {
    await onSaved();
    setDraft(undefined);
  });
  if (reflection === null) return null;
  const text = draft ?? reflection;
  const saved = reflection !== '' && text.trim() === reflection;
  return (
    <Form onSubmit={() => save.run('POST', `${exerciseApi(id)}/reflection`, { text })}>
      <div className="field">
        <label className="field-label" htmlFor={fieldId}>
          Reflection, for credit: what worked, and what would you do differently?
        </label>
        <textarea
          id={fieldId}
          className="input class-reflection"
          value={text}
          onChange={(event) => setDraft(event.target.value)}
          maxLength={MAX_REFLECTION_LENGTH}
          required
        />
      </div>
      <Refused failure={save.failure} />
      <button className="button primary" aria-disabled={save.busy || saved} aria-live="polite">
        {saved ? 'Reflection saved' : 'Save my reflection'}
      </button>
    </Form>
  );
}
