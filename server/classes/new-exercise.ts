import { marketOf, type Task } from '../../shared/catalog/tasks.ts';
import { MAX_EXERCISES } from '../../shared/classes/limits.ts';
import { decideVoid } from '../../shared/engine/organiser.ts';
import { opposite } from '../../shared/engine/thread.ts';
import type { Player } from '../../shared/protocol/api.ts';
import type { ExercisePlan } from '../../shared/protocol/classes.ts';
import { Role } from '../../shared/protocol/match.ts';
import { isRefusal, refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import { readOwnTaskId } from '../../shared/scenarios/ids.ts';
import type { Classroom } from '../generated/sqlite/client.ts';
import { newId, newSecret } from '../ids.ts';
import type { Services } from '../services.ts';
import { removeExercise } from './deletion.ts';
import { MINUTE_MS, readExercise, type Exercise } from './exercise.ts';
import { tellAll } from './news.ts';
import { amend } from './settle.ts';
import { startRehearsal, startSpecimen } from './tables.ts';

function checkAgent({ agents }: Services, { agent, sides }: ExercisePlan): Refusal | undefined {
  const roles = sides === 'buyer' || sides === 'seller' ? [opposite(sides)] : Role.options;
  return agent ? roles.map((role) => agents.find(agent, role)).find(isRefusal) : undefined;
}

/** The limits that are the same in every match under these rules, each with its seat. */
function undrawnLimits(task: Task, rules: ExercisePlan['rules']): string[] {
  const { asStated, seats } = marketOf(task);
  return seats
    .filter(({ limitRangeCents: range }) => rules !== 'standard' || (asStated && range?.[0] === range?.[1]))
    .map(({ seat, limitCents }) => `${seat} ${limitCents}`);
}

const inAnyVersion = (taskId: string) => readOwnTaskId(taskId)?.id ?? taskId;

/** Limits that are not drawn are known to all once one student has seen them revealed. */
async function checkLimitsAreFresh(
  { db, lobby }: Services,
  classroom: Classroom,
  { task: taskId, rules, homework }: ExercisePlan,
): Promise<Refusal | undefined> {
  const task = await lobby.findTask(taskId, classroom.ownerId);
  if (isRefusal(task)) return task;
  const limits = undrawnLimits(task, rules);
  if (limits.length === 0) return undefined;
  const remedy =
    undrawnLimits(task, 'standard').length > 0
      ? 'Give each limit in the scenario a range, such as "400 to 500".'
      : 'Choose the standard rules, which draw new ones.';
  if (homework)
    return refuse('invalid', `Every try would have the same limits, which students could pass on. ${remedy}`);
  const rows = await db.prisma.classExercise.findMany({ where: { classId: classroom.id, rehearsal: false } });
  for (const row of rows) {
    const other = readExercise({ ...row, classroom }).plan;
    if (inAnyVersion(other.task) !== inAnyVersion(task.id)) continue;
    const played = await lobby.findTask(other.task, classroom.ownerId);
    if (!isRefusal(played) && undrawnLimits(played, other.rules).some((limit) => limits.includes(limit)))
      return refuse('invalid', `Students would know these limits from "${other.title}". ${remedy}`);
  }
  return undefined;
}

/** Its specimen tries the plan out, so that a mistake in it shows now and not in front of the class. */
export async function createExercise(
  services: Services,
  classroom: Classroom,
  staff: Player,
  plan: ExercisePlan,
  rehearsal = false,
): Promise<Exercise | Refusal> {
  const { classExercise } = services.db.prisma;
  const { homework } = plan;
  const objection =
    checkAgent(services, plan) ??
    (rehearsal ? undefined : await checkLimitsAreFresh(services, classroom, plan));
  if (objection) return objection;
  if (homework && homework.dueAt <= Date.now()) return refuse('invalid', 'That due time has already passed.');
  if ((await classExercise.count({ where: { classId: classroom.id } })) >= MAX_EXERCISES)
    return refuse('invalid', `A class holds at most ${MAX_EXERCISES} exercises.`);

  const source = { id: newId(), seed: newSecret() };
  const specimen = await startSpecimen(services, { ...source, plan, classroom }, staff);
  if (isRefusal(specimen)) return specimen;
  const { id: specimenId, legs, task } = specimen.match;
  await services.matches.change(specimenId, ({ state }, now) => decideVoid(state, 'cancelled', now));
  if (legs > 1)
    return refuse('invalid', 'task: a class plays tasks with one buyer, one seller and one deal.');

  const row = await classExercise.create({
    data: {
      ...source,
      classId: classroom.id,
      // The match's own id for the task names its version, so a later edit of a scenario changes nothing here.
      plan: JSON.stringify({ ...plan, task }),
      stage: homework ? 'homework' : 'draft',
      rehearsal,
      specimenId,
      startedAt: homework && new Date(homework.opensAt),
      endsAt: homework && new Date(homework.dueAt),
    },
    include: { classroom: true },
  });
  tellAll(services, classroom.id);
  return readExercise(row);
}

/** Starts the exercise's own clock, if it has one. */
export const goLive = (services: Services, exercise: Exercise): Promise<Exercise> => {
  const { minutes } = exercise.plan;
  const now = Date.now();
  const endsAt = minutes ? new Date(now + minutes * MINUTE_MS) : null;
  return amend(services, exercise, { stage: 'live', startedAt: new Date(now), endsAt });
};

/** A copy played by bots, on limits of its own. It replaces the class's last rehearsal. */
export async function rehearse(services: Services, { classroom, plan }: Exercise, staff: Player) {
  const where = { classId: classroom.id, rehearsal: true };
  for (const old of await services.db.prisma.classExercise.findMany({ where }))
    await removeExercise(services, old);
  const copy = await createExercise(services, classroom, staff, { ...plan, homework: undefined }, true);
  if (isRefusal(copy)) return copy;
  const live = await goLive(services, copy);
  return (await startRehearsal(services, live, staff)) ?? live;
}
