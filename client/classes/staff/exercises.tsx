import { useState } from 'react';
import { LinkRow } from '../../ui/list.tsx';
import { Empty } from '../../ui/states.tsx';
import { StageBadge } from '../stage.tsx';
import { planInWords, titleOf } from '../words.ts';
import { PlanDialog } from './plan-dialog.tsx';
import { useNames, type Part } from './use-class.ts';

export function Exercises({ classroom }: Part) {
  const [adding, setAdding] = useState<'exercise' | 'homework'>();
  const nameOf = useNames();
  return (
    <>
      <div className="row">
        <button className="button" onClick={() => setAdding('exercise')}>
          New exercise
        </button>
        <button className="button" onClick={() => setAdding('homework')}>
          New homework
        </button>
      </div>
      {classroom.exercises.length === 0 ? (
        <Empty title="No exercises yet">
          <p>Set one up before class, and rehearse it with 60 bots.</p>
        </Empty>
      ) : (
        <ul className="card ruled">
          {classroom.exercises.map((exercise) => (
            <LinkRow
              key={exercise.id}
              href={`/exercises/${exercise.id}`}
              title={titleOf(exercise)}
              badge={<StageBadge {...exercise} />}
            >
              {planInWords(exercise, nameOf)}
            </LinkRow>
          ))}
        </ul>
      )}
      {adding && (
        <PlanDialog
          classroom={classroom}
          homework={adding === 'homework'}
          onClose={() => setAdding(undefined)}
        />
      )}
    </>
  );
}
