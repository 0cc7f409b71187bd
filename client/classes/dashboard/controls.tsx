import { Link, useLocation } from 'wouter';
import { MAX_TITLE_LENGTH } from '../../../shared/classes/limits.ts';
import type { OneExercise, Stage } from '../../../shared/protocol/classes.ts';
import { isRefusal } from '../../../shared/protocol/refusal.ts';
import { call } from '../../net/http.ts';
import { useAction } from '../../net/use-action.ts';
import { useChange } from '../../net/use-change.ts';
import { AskFirst } from '../../ui/ask-first.tsx';
import { Refused } from '../../ui/states.tsx';
import { useNewExercise } from '../staff/plan-dialog.tsx';
import { StageBadge, TimeLeft } from '../stage.tsx';
import { exerciseApi, isRunning } from '../words.ts';
import { Extensions } from './extensions.tsx';
import type { BoardProps } from './tiles.ts';

const REVEALED = 'Students now see both limits, and a review of their own match.';
const HINTS: Record<Stage, string> = {
  draft: 'Briefs give each student a side, a limit and a plan to fill in. Or skip them, and start at once.',
  preparing:
    'Students are reading their briefs. Starting pairs everyone here, and gives an odd one out a bot.',
  live: 'Latecomers appear here for you to let in. A bot stands in for a device that is silent for a minute.',
  ended: 'Nobody sees the other side’s limit until you reveal it, here or in the debrief.',
  revealing: REVEALED,
  revealed: REVEALED,
  homework: 'Students find it on their class page. Every try has limits of its own.',
};

/** "Exercise 1" is followed by "Exercise 2", and "Car" by "Car 2". */
function nextTitle(title: string): string {
  const [, stem = title, count = 1] = /^(.*?) ?(\d{1,2})$/.exec(title) ?? [];
  return `${stem.slice(0, MAX_TITLE_LENGTH - 4)} ${Number(count) + 1}`;
}

export function Controls({ dashboard: { exercise, tables }, refresh }: BoardProps) {
  const { id, classId, stage, pausedAt, rehearsal, plan } = exercise;
  const [, navigate] = useLocation();
  const command = useChange(refresh);
  const remove = useChange(() => navigate(`/classes/${classId}`));
  const next = useNewExercise(classId);
  const rehearse = useAction(async () => {
    const copy = await call<OneExercise>('POST', `${exerciseApi(id)}/rehearse`);
    return isRefusal(copy) ? copy : navigate(`/exercises/${copy.exercise.id}`);
  });
  const run = (name: string) => command.run('POST', `${exerciseApi(id)}/${name}`);
  const button = (name: string, label: string, primary = false) => (
    <button
      className={primary ? 'button primary' : 'button'}
      aria-disabled={command.busy}
      onClick={() => run(name)}
    >
      {label}
    </button>
  );
  const allDone = tables.length > 0 && tables.every(({ outcome }) => outcome);
  const isOver = stage === 'ended' || stage === 'revealing' || stage === 'revealed';

  return (
    <div className="stack">
      <div className="row asks class-controls">
        <StageBadge {...exercise} />
        {!pausedAt && <TimeLeft {...exercise} />}
        {stage === 'draft' && button('prepare', 'Hand out briefs', true)}
        {(stage === 'draft' || stage === 'preparing') &&
          button('start', plan.agent ? 'Start' : 'Pair and start', stage === 'preparing')}
        {stage === 'draft' && (
          <button className="button" aria-disabled={rehearse.busy} onClick={() => rehearse.run()}>
            Rehearse with bots
          </button>
        )}
        {stage === 'live' && (pausedAt ? button('resume', 'Resume', true) : button('pause', 'Pause'))}
        {(stage === 'live' || stage === 'homework') && <Extensions exercise={exercise} refresh={refresh} />}
        {(isOver || stage === 'homework') && (
          <Link className="button primary" href={`/exercises/${id}/debrief`}>
            Debrief
          </Link>
        )}
        {stage === 'ended' && button('reveal', 'Reveal the limits')}
        {isOver && !rehearsal && (
          <button
            className="button"
            aria-disabled={next.busy}
            onClick={() =>
              next.run({ ...plan, title: nextTitle(plan.title), sides: 'swap', partners: 'new' })
            }
          >
            Play again, sides swapped
          </button>
        )}
        {stage === 'live' && allDone && button('end', 'Finish', true)}
        {isRunning(stage) && !allDone && (
          <span className="class-ending">
            <AskFirst action="End all" onConfirm={() => run('end')}>
              Tables that are still playing end with no deal.
            </AskFirst>
          </span>
        )}
        {!isRunning(stage) && (
          <AskFirst action="Delete" onConfirm={() => remove.run('DELETE', exerciseApi(id))}>
            Its transcripts, reflections and grades are deleted for good.
          </AskFirst>
        )}
      </div>
      <Refused failure={command.failure ?? remove.failure ?? next.failure ?? rehearse.failure} />
      <p className="soft small">
        {rehearsal
          ? 'Sixty bots play on limits of their own. Students see nothing of it, and nothing is graded.'
          : HINTS[stage]}
      </p>
    </div>
  );
}
