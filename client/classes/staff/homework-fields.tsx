import { TZDate } from '@date-fns/tz';
import { useState } from 'react';
import { MAX_TRIES } from '../../../shared/classes/limits.ts';
import { Choice, Field } from '../../ui/fields.tsx';
import { type Fields } from '../../ui/form.tsx';

const WEEK_MS = 7 * 24 * 3_600_000;

/** What a clock in that zone shows at an instant, as a date field takes it. */
const wallClock = (at: number, timeZone: string) => new TZDate(at, timeZone).toISOString().slice(0, 16);

function instantOf(wall: string, timeZone: string): number {
  const [year = 0, month = 1, day = 1, hour = 0, minute = 0] = wall.split(/\D/).map(Number);
  return new TZDate(year, month - 1, day, hour, minute, timeZone).getTime();
}

export const homeworkIn = (field: Fields) => ({
  opensAt: instantOf(field('opensAt'), field('timeZone')),
  dueAt: instantOf(field('dueAt'), field('timeZone')),
  timeZone: field('timeZone'),
  tries: Number(field('tries')),
  counts: field('counts'),
});

export function HomeworkFields() {
  const [now] = useState(Date.now);
  const own = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const zones = new Set([own, 'UTC', ...Intl.supportedValuesOf('timeZone')]);
  return (
    <>
      <div className="fields wide">
        <Field
          label="Opens"
          name="opensAt"
          type="datetime-local"
          defaultValue={wallClock(now, own)}
          required
        />
        <Field
          label="Due"
          name="dueAt"
          type="datetime-local"
          defaultValue={`${wallClock(now + WEEK_MS, own).slice(0, 11)}23:59`}
          required
        />
      </div>
      <div className="fields">
        <Choice
          label="Time zone"
          name="timeZone"
          options={Object.fromEntries([...zones].map((zone) => [zone, zone.replaceAll('_', ' ')]))}
        />
        <Field label="Tries" name="tries" type="number" min={1} max={MAX_TRIES} defaultValue={3} required />
        <Choice
          label="Which try counts"
          name="counts"
          options={{ best: 'The best', last: 'The last', first: 'The first' }}
        />
      </div>
    </>
  );
}
