import { MAX_PACE_MS } from '../../shared/protocol/limits.ts';
import type { Adjustment } from '../../shared/protocol/tournaments.ts';
import { MAX_AT_ONCE } from '../../shared/tournaments/limits.ts';
import { Field, type InputProps } from '../ui/fields.tsx';

export const NumberField = (props: InputProps) => <Field type="number" {...props} />;

/** A form's number fields that are filled in, by their names. */
export const numbersIn = (form: HTMLFormElement): Record<string, number> =>
  Object.fromEntries(
    [...form.querySelectorAll<HTMLInputElement>('input[type=number]:enabled')]
      .filter(({ value }) => value)
      .map(({ name, valueAsNumber }) => [name, valueAsNumber]),
  );

/** The settings that can still be changed after the start. */
export const PlayInputs = ({ values, capLocked }: { values: Adjustment; capLocked?: boolean }) => (
  <>
    <NumberField
      label="Pace, seconds a turn"
      name="paceSeconds"
      defaultValue={values.paceSeconds}
      min={0}
      max={MAX_PACE_MS / 1000}
      step="any"
      required
    />
    <NumberField
      label="Matches at once"
      name="matchesAtOnce"
      defaultValue={values.matchesAtOnce}
      min={1}
      max={MAX_AT_ONCE}
      required
    />
    <NumberField
      label={capLocked ? 'Cap, $ (pause to change)' : 'Cap on cost, $'}
      name="maxCostUsd"
      defaultValue={values.maxCostUsd}
      placeholder="For paid models"
      min={0.01}
      step="any"
      disabled={capLocked}
    />
  </>
);
