import { useState, type ReactNode } from 'react';
import type { TaskSummary } from '../../shared/protocol/briefing.ts';
import { MAX_ROUNDS, TURN_SECONDS } from '../../shared/protocol/limits.ts';
import type { Format } from '../../shared/protocol/tournaments.ts';
import { MAX_ENTRANTS, MAX_SWISS_ROUNDS, MAX_TITLE_LENGTH } from '../../shared/tournaments/limits.ts';
import { matchCount } from '../../shared/tournaments/schedule.ts';
import type { Roster } from '../net/resources.ts';
import { botsOf } from '../setup/occupants.ts';
import { Field, Segmented, Select } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { whole } from '../ui/words.ts';
import { EntrantPicker } from './entrant-picker.tsx';
import { NumberField, numbersIn, PlayInputs } from './inputs.tsx';
import { PAIRING_RULES } from './rules.tsx';
import { nameOf, ScenarioChecks } from './scenario-checks.tsx';
import { FORMATS, OPEN_TO } from './words.ts';

interface Props {
  roster: Roster;
  tasks: TaskSummary[];
  busy: boolean;
  onSubmit: (plan: object) => void;
  /** Shown beside the button. */
  children: ReactNode;
}

export function PlanForm({ roster, tasks, busy, onSubmit, children }: Props) {
  const [name, setName] = useState('');
  const [format, setFormat] = useState<Format>('round-robin');
  const [entrants, setEntrants] = useState(botsOf(roster.agents).map(({ id }) => id));
  const [openTo, setOpenTo] = useState('nobody');
  const [choice, setChoice] = useState({
    scenarios: tasks.slice(0, 3).map(nameOf),
    contracts: false,
  });
  const { scenarios, contracts } = choice;
  const [swissRounds, setSwissRounds] = useState<number>();
  const matches = matchCount({ format, scenarios, swissRounds }, entrants.length);

  return (
    <Form
      className="card padded plan-form"
      onSubmit={(_, form) => {
        onSubmit({
          name,
          format,
          entrants,
          openTo,
          scenarios,
          ...(contracts && { contracts }),
          ...numbersIn(form),
        });
      }}
    >
      <div className="stack">
        <Field
          label="Name"
          value={name}
          onChange={(event) => setName(event.target.value)}
          maxLength={MAX_TITLE_LENGTH}
          required
        />
        <Segmented
          label="Format"
          value={format}
          onChange={setFormat}
          options={Object.entries(FORMATS) as [Format, string][]}
        />
        <p className="soft small">{PAIRING_RULES[format]}</p>
      </div>
      <section className="stack">
        <h2>Entrants</h2>
        <EntrantPicker roster={roster} entrants={entrants} onChange={setEntrants} />
        <div className="fields">
          <Select label="Who may join by its link" value={openTo} onChange={setOpenTo}>
            {Object.entries(OPEN_TO).map(([value, words]) => (
              <option key={value} value={value}>
                {words}
              </option>
            ))}
          </Select>
          {openTo !== 'nobody' && (
            <>
              <NumberField
                label="Most entrants in all"
                name="maxEntrants"
                defaultValue={32}
                min={2}
                max={MAX_ENTRANTS}
              />
              <NumberField
                label="Their clock, seconds a turn"
                name="turnSeconds"
                defaultValue={120}
                {...TURN_SECONDS}
              />
            </>
          )}
        </div>
      </section>
      <ScenarioChecks tasks={tasks} choice={choice} onChange={setChoice} />
      <section className="stack">
        <h2>Play</h2>
        <div className="fields level-ends">
          {format === 'swiss' && (
            <NumberField
              label="Swiss rounds"
              name="swissRounds"
              placeholder="Automatic"
              value={swissRounds ?? ''}
              onChange={(event) => setSwissRounds(event.target.valueAsNumber || undefined)}
              min={1}
              max={MAX_SWISS_ROUNDS}
            />
          )}
          <NumberField
            label="Rounds in a match"
            name="maxRounds"
            defaultValue={20}
            min={2}
            max={MAX_ROUNDS}
          />
          <PlayInputs values={{ paceSeconds: 1.5, matchesAtOnce: 8 }} />
        </div>
        <p className="soft small">
          The pace slows bots and models so that spectators can read along. 0 is full speed.
        </p>
      </section>
      {children}
      <div className="row">
        <button className="button primary" aria-disabled={busy}>
          Create and see the estimate
        </button>
        <span className="soft small">
          {whole(matches)} matches{openTo !== 'nobody' && ' so far'}. Nothing is played or spent until you
          start it.
        </span>
      </div>
    </Form>
  );
}
