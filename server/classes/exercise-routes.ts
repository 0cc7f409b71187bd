import { z } from 'zod';
import type { Player } from '../../shared/protocol/api.ts';
import {
  Dashboard,
  ExercisePlan,
  Extension,
  OneExercise,
  StudentRef,
} from '../../shared/protocol/classes.ts';
import { isRefusal, type Refusal } from '../../shared/protocol/refusal.ts';
import type { Services } from '../services.ts';
import { given, taughtClass, taughtExercise } from './access.ts';
import {
  end,
  extend,
  pause,
  prepare,
  repin,
  resume,
  reveal,
  sendStandIn,
  start,
  type Command,
} from './commands.ts';
import { dashboardOf } from './dashboard.ts';
import { removeExercise } from './deletion.ts';
import { shownExercise, type Exercise } from './exercise.ts';
import { createExercise, rehearse } from './new-exercise.ts';
import { inClassTurn, settle } from './settle.ts';

const asAnswer = (exercise: Exercise | Refusal) =>
  isRefusal(exercise) ? exercise : { exercise: shownExercise(exercise) };

export function exerciseRoutes(services: Services): void {
  const { api } = services;
  const ofExercise = given(services, taughtExercise);

  /** The exercise is read again under the lock, since another change may have come first. */
  const inTurn = ({ id, classId }: Exercise, player: Player, job: (latest: Exercise) => Promise<object>) =>
    inClassTurn(services, classId, () => ofExercise(job)({ id, player }));

  function command<Input>(name: string, summary: string, run: Command<Input>, input?: z.ZodType<Input>) {
    api.forRole(
      'player',
      'post',
      `/exercises/:id/${name}`,
      { summary, input, output: OneExercise },
      ofExercise((exercise, call) =>
        inTurn(exercise, call.player, async (latest) => {
          const changed = await run(services, latest, call.input);
          return asAnswer(isRefusal(changed) ? changed : await settle(services, changed));
        }),
      ),
    );
  }

  api.forRole(
    'player',
    'post',
    '/classes/:id/exercises',
    { summary: 'Add an exercise or homework', input: ExercisePlan, output: OneExercise, limit: 'matches' },
    given(
      services,
      taughtClass,
    )(async (classroom, { player, input }) =>
      asAnswer(await createExercise(services, classroom, player, input)),
    ),
  );
  api.forRole(
    'player',
    'get',
    '/exercises/:id',
    { summary: 'See every table and student of an exercise', output: Dashboard },
    ofExercise((exercise) => dashboardOf(services, exercise)),
  );
  api.forRole(
    'player',
    'delete',
    '/exercises/:id',
    { summary: 'Delete an exercise, with its transcripts and grades', output: z.object({}) },
    ofExercise((exercise, { player }) =>
      inTurn(exercise, player, (latest) => removeExercise(services, latest).then(() => ({}))),
    ),
  );
  api.forRole(
    'player',
    'post',
    '/exercises/:id/rehearse',
    { summary: 'Play a copy of an exercise with bots', output: OneExercise, limit: 'uploads' },
    ofExercise((exercise, { player }) =>
      inTurn(exercise, player, async (latest) => asAnswer(await rehearse(services, latest, player))),
    ),
  );
  command('prepare', 'Hand out sides and briefs', prepare);
  command('start', 'Pair those present, and start', start);
  command('pause', 'Pause every table', pause);
  command('resume', 'Resume every table', resume);
  command('extend', 'Give everyone, or one student, more time or tries', extend, Extension);
  command('stand-in', "Have a bot play a student's seat", sendStandIn, StudentRef);
  command('repin', 'Let homework go on with the model that now answers', repin);
  command('end', 'End every table', end);
  command('reveal', 'Show the limits and scores', reveal);
}
