import { useState } from 'react';
import { Link } from 'wouter';
import { Empty } from '../../ui/states.tsx';
import { isRunning, planInWords, stageInWords } from '../words.ts';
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
            <li key={exercise.id}>
              <Link href={`/exercises/${exercise.id}`} className="class-row">
                <strong>
                  {exercise.plan.title}
                  {exercise.rehearsal && ' (rehearsal)'}
                </strong>
                <span className={isRunning(exercise.stage) ? 'badge good' : 'badge'}>
                  {stageInWords(exercise)}
                </span>
                <span className="soft small">{planInWords(exercise, nameOf)}</span>
              </Link>
            </li>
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
