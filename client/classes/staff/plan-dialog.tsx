import { useState } from 'react';
import { useLocation } from 'wouter';
import { MAX_MINUTES, MAX_TITLE_LENGTH } from '../../../shared/classes/limits.ts';
import type { Classroom, OneExercise } from '../../../shared/protocol/classes.ts';
import { MAX_ROUNDS, TURN_SECONDS } from '../../../shared/protocol/limits.ts';
import { isRefusal } from '../../../shared/protocol/refusal.ts';
import { call } from '../../net/http.ts';
import { useRoster, useScenarios } from '../../net/resources.ts';
import { useAction } from '../../net/use-action.ts';
import { ScenarioPicker } from '../../scenarios/scenario-picker.tsx';
import { AgentOptions } from '../../setup/options.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Check, Choice, Field, Select } from '../../ui/fields.tsx';
import { Form, type Fields } from '../../ui/form.tsx';
import { Refused } from '../../ui/states.tsx';
import { classApi } from '../words.ts';
import { HomeworkFields, homeworkIn } from './homework-fields.tsx';

const SIDES = { swap: 'Swapped', keep: 'As last time' };
const ONE_SIDE = { buyer: 'All buy', seller: 'All sell' };
const OPENERS = { buyer: 'The buyer', seller: 'The seller' };
const NUMBERS = ['maxRounds', 'minutes', 'turnSeconds', 'points', 'outcomePercent'];
const CHOICES = ['title', 'rules', 'firstMover', 'sides', 'partners'];

/** The fields that are shown and filled in. */
const filled = (field: Fields, names: string[], as: (text: string) => unknown) =>
  Object.fromEntries(names.filter(field).map((name) => [name, as(field(name))]));

/** Adds an exercise, and opens it. */
export function useNewExercise(classId: string) {
  const [, navigate] = useLocation();
  return useAction(async (plan: object) => {
    const made = await call<OneExercise>('POST', `${classApi(classId)}/exercises`, plan);
    return isRefusal(made) ? made : navigate(`/exercises/${made.exercise.id}`);
  });
}

export function PlanDialog({
  classroom,
  homework,
  onClose,
}: {
  classroom: Classroom;
  homework: boolean;
  onClose: () => void;
}) {
  const agents = useRoster().data?.agents ?? [];
  const suggested = useScenarios().data?.tasks.find(({ scenario }) => scenario === 'used-car');
  const [chosen, setTask] = useState<string>();
  const task = chosen ?? suggested?.id ?? '';
  const [agent, setAgent] = useState(homework ? 'bot:tactician' : '');
  const [switches, setSwitches] = useState({ freeTalk: true, allowsDelegation: false, reflection: true });
  const toggle = (name: keyof typeof switches) => ({
    checked: switches[name],
    onChange: (on: boolean) => setSwitches({ ...switches, [name]: on }),
  });
  const create = useNewExercise(classroom.id);
  const submit = (field: Fields) =>
    create.run({
      task,
      agent: agent || undefined,
      ...switches,
      ...filled(field, CHOICES, String),
      ...filled(field, NUMBERS, Number),
      homework: homework ? homeworkIn(field) : undefined,
    });
  const earlier = classroom.exercises.filter(
    ({ plan, rehearsal }) => !rehearsal && Boolean(plan.homework) === homework,
  );

  return (
    <Dialog title={homework ? 'New homework' : 'New exercise'} onClose={onClose}>
      <Form onSubmit={submit}>
        <div className="fields">
          <Field
            label="Title"
            name="title"
            defaultValue={`${homework ? 'Homework' : 'Exercise'} ${earlier.length + 1}`}
            maxLength={MAX_TITLE_LENGTH}
            required
          />
          <ScenarioPicker value={task} onChange={setTask} only={({ topology }) => topology === '1b1p1s'} />
          <Select label="Students meet" value={agent} onChange={setAgent}>
            {!homework && <option value="">Each other</option>}
            <AgentOptions agents={agents} />
          </Select>
        </div>
        {homework && <HomeworkFields />}
        <div className="fields">
          <Field
            label="Rounds"
            name="maxRounds"
            type="number"
            min={1}
            max={MAX_ROUNDS}
            defaultValue={10}
            required
          />
          {!homework && (
            <Field
              label="Minutes in all"
              name="minutes"
              type="number"
              min={1}
              max={MAX_MINUTES}
              defaultValue={12}
              placeholder="No limit"
            />
          )}
          <Field
            label="Seconds a turn"
            name="turnSeconds"
            type="number"
            min={10}
            max={TURN_SECONDS.max}
            placeholder="No clock"
          />
        </div>
        <details>
          <summary>Sides, rules and grading</summary>
          <div className="stack class-more">
            <div className="fields">
              <Choice
                label="Sides"
                name="sides"
                options={homework ? { ...ONE_SIDE, ...SIDES } : agent ? { ...SIDES, ...ONE_SIDE } : SIDES}
              />
              {!agent && (
                <Choice
                  label="Partners"
                  name="partners"
                  options={{ new: 'New ones', same: 'As last time' }}
                />
              )}
              <Choice
                label="Speaks first"
                name="firstMover"
                options={homework ? OPENERS : { either: 'Half and half', ...OPENERS }}
              />
            </div>
            {!homework && (
              <Choice
                label="Rules"
                name="rules"
                options={{
                  standard: 'Standard: limits are drawn afresh',
                  benchmark: 'Benchmark: the published limits, once in a class',
                }}
              />
            )}
            <div>
              {!agent && (
                <Check {...toggle('freeTalk')}>Students can talk out of turn, at no cost in rounds</Check>
              )}
              <Check {...toggle('allowsDelegation')}>Students can hand their seat to an agent</Check>
              <Check {...toggle('reflection')}>Ask for a reflection, worth as much as taking part</Check>
            </div>
            <div className="fields">
              <Field
                label="Points"
                name="points"
                type="number"
                min={0.01}
                max={1000}
                step="any"
                defaultValue={10}
                required
              />
              <Field
                label="Of which for the outcome, %"
                name="outcomePercent"
                type="number"
                min={0}
                max={100}
                defaultValue={0}
                hint="By rank among those with the same side and counterpart."
              />
            </div>
          </div>
        </details>
        <Refused failure={create.failure} />
        <button className="button primary" aria-disabled={create.busy}>
          {homework ? 'Set the homework' : 'Add the exercise'}
        </button>
      </Form>
    </Dialog>
  );
}
