import { z } from 'zod';
import {
  MAX_MINUTES,
  MAX_NOTICE_LENGTH,
  MAX_REFLECTION_LENGTH,
  MAX_STUDENT_NAME_LENGTH,
  MAX_STUDENTS,
  MAX_TITLE_LENGTH,
  MAX_TRIES,
} from '../classes/limits.ts';
import { NewMatch } from './api.ts';
import { Briefing } from './briefing.ts';
import { TURN_SECONDS } from './limits.ts';
import { Id, Outcome, Role, Rules, SeatKind, Status, View } from './match.ts';
import { Preparation } from './practice.ts';

const line = (most: number) =>
  z
    .string()
    .trim()
    .max(most)
    .regex(/^[^\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]*$/u, 'It cannot hold control characters.');
const Title = line(MAX_TITLE_LENGTH).min(1, 'It cannot be empty.');
const StudentName = line(MAX_STUDENT_NAME_LENGTH).regex(/[\p{L}\p{N}]/u, 'It needs a letter or a digit.');
const Time = z.int().min(0).max(Date.UTC(2200, 0)).describe('In ms since 1970.');

// The class

export const NewClass = z.strictObject({ name: Title });
export const ClassChange = z
  .strictObject({
    name: Title,
    locked: z.boolean().describe('Nobody new can join. A seat code still works.'),
    notice: line(MAX_NOTICE_LENGTH).describe(
      'Shown to every student until it is changed, or an exercise ends.',
    ),
    budgetUsd: z.number().min(0).max(100_000),
    budgetTokens: z.int().min(0).describe('For hosted models with no known price.'),
  })
  .partial();
export type ClassChange = z.infer<typeof ClassChange>;
export const NewAssistant = z.strictObject({ username: z.string().trim().toLowerCase().min(1).max(100) });

export const ClassList = z.object({
  classes: z.array(z.object({ id: Id, name: z.string(), code: z.string(), teaching: z.boolean() })),
  next: Id.nullable(),
});
export type ClassList = z.infer<typeof ClassList>;

export const Addresses = z.object({
  addresses: z.array(z.string()).describe("This machine's own, given only to a browser on it."),
  loopbackOnly: z.boolean().describe('The server does not listen on any of them.'),
});
export type Addresses = z.infer<typeof Addresses>;

// Exercises

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

const Homework = z
  .strictObject({
    opensAt: Time,
    dueAt: Time,
    timeZone: z.string().refine(isTimeZone, 'Name a time zone, such as Europe/Paris.'),
    tries: z.int().min(1).max(MAX_TRIES).default(3),
    counts: z.enum(['best', 'first', 'last']).default('best'),
  })
  .refine(({ opensAt, dueAt }) => opensAt < dueAt, 'It must open before it is due.');

export const ExercisePlan = z
  .strictObject({
    title: Title,
    task: Id,
    rules: Rules.default('standard'),
    maxRounds: NewMatch.shape.maxRounds.unwrap().default(10),
    turnSeconds: NewMatch.shape.turnSeconds,
    firstMover: z
      .enum([...Role.options, 'either'])
      .optional()
      .describe('With "either", tables take turns.'),
    paceMs: NewMatch.shape.paceMs.unwrap().default(1000),
    minutes: z.int().min(1).max(MAX_MINUTES).optional().describe('For the whole of a live exercise.'),
    agent: Id.optional().describe('Whom every student meets. Without one, they meet each other.'),
    sides: z
      .enum(['swap', 'keep', 'buyer', 'seller'])
      .default('swap')
      .describe("Swap or keep each student's last side, or give all the same one against an agent."),
    partners: z.enum(['new', 'same']).default('new'),
    freeTalk: z.boolean().default(true),
    allowsDelegation: z.boolean().default(false),
    points: z.number().positive().max(1000).default(10),
    reflection: z.boolean().default(true).describe('A reflection earns half of the credit for effort.'),
    outcomePercent: z
      .int()
      .min(0)
      .max(100)
      .default(0)
      .describe('The part of the grade that the outcome earns.'),
    homework: Homework.optional(),
  })
  .refine(({ agent, homework }) => agent || !homework, 'Homework needs an agent to play against.')
  .refine(
    ({ agent, sides }) => agent || sides === 'swap' || sides === 'keep',
    'Students who meet each other cannot all be on one side.',
  );
export type ExercisePlan = z.infer<typeof ExercisePlan>;

const Stage = z.enum(['draft', 'preparing', 'live', 'ended', 'revealing', 'revealed', 'homework']);
export type Stage = z.infer<typeof Stage>;

export const Exercise = z.object({
  id: Id,
  classId: Id,
  plan: ExercisePlan,
  stage: Stage,
  rehearsal: z.boolean(),
  pausedAt: Time.nullable(),
  endsAt: Time.nullable(),
  extraTurnSeconds: z.int(),
});
export type Exercise = z.infer<typeof Exercise>;
export const OneExercise = z.object({ exercise: Exercise });
export type OneExercise = z.infer<typeof OneExercise>;

export const Extension = z.strictObject({
  studentId: Id.optional().describe('For this student alone, and in private.'),
  minutes: z
    .int()
    .min(0)
    .max(366 * 24 * 60)
    .default(0),
  turnSeconds: z.int().min(0).max(TURN_SECONDS.max).default(0),
  tries: z.int().min(0).max(MAX_TRIES).default(0),
});
export type Extension = z.infer<typeof Extension>;
export const StudentRef = z.strictObject({ studentId: Id });

export const Classroom = z.object({
  id: Id,
  name: z.string(),
  code: z.string(),
  locked: z.boolean(),
  notice: z.string(),
  owner: z.boolean().describe('False for a teaching assistant.'),
  budget: z.object({ usd: z.number(), spentUsd: z.number(), tokens: z.number(), spentTokens: z.number() }),
  assistants: z.array(z.object({ id: Id, name: z.string() })),
  students: z.object({ listed: z.int(), joined: z.int(), present: z.int() }),
  atDoor: z.int().describe('How many are here, and wait to be let in.'),
  exercises: z.array(Exercise),
  running: z
    .object({ exerciseId: Id, briefed: z.int(), prepared: z.int(), tables: z.int(), finished: z.int() })
    .nullable(),
});
export type Classroom = z.infer<typeof Classroom>;

// Students

export const Student = z.object({
  id: Id,
  name: z.string(),
  contact: z.string().describe("The roster's address or number, which tells namesakes apart."),
  onRoster: z.boolean(),
  joined: z.boolean(),
  online: z.boolean(),
  removed: z.boolean(),
  waiting: z.boolean().describe('Gets no brief in a live exercise until staff let them in.'),
});
export type Student = z.infer<typeof Student>;
export const Students = z.object({ students: z.array(Student) });
export type Students = z.infer<typeof Students>;

export const Admission = z.strictObject({ studentIds: z.array(Id).min(1).max(MAX_STUDENTS) });

export const StudentChange = z
  .strictObject({
    name: StudentName,
    removed: z.boolean(),
    rosterEntryId: Id.nullable().describe('The unclaimed entry that this student is. Null undoes a claim.'),
  })
  .partial();
export type StudentChange = z.infer<typeof StudentChange>;

const Heading = z.string().trim().min(1).max(200).optional();
/** The headings of a roster's columns, where they are not the usual ones. */
export const RosterColumns = z.object({
  name: Heading,
  firstName: Heading,
  lastName: Heading,
  email: Heading,
  id: Heading,
});
export type RosterColumns = z.infer<typeof RosterColumns>;

export const RosterPreview = z.object({
  students: z.array(z.object({ name: z.string(), contact: z.string(), change: z.enum(['added', 'kept']) })),
  dropped: z.array(z.string()).describe('On the last roster and not on this one. Their results are kept.'),
  problems: z.array(z.string()).describe('Each row that could not be read, and why.'),
  notices: z.array(z.string()),
});
export type RosterPreview = z.infer<typeof RosterPreview>;

export const Door = z.object({
  id: Id,
  name: z.string(),
  locked: z.boolean(),
  hasRoster: z.boolean(),
  you: z.enum(['stranger', 'student', 'staff']),
});
export type Door = z.infer<typeof Door>;
export const Joining = z.strictObject({
  name: StudentName.describe('Or the address or number that the roster has.'),
  offRoster: z.boolean().default(false).describe('Join though the roster has no such entry.'),
});
export type Joining = z.infer<typeof Joining>;
export const SeatCode = z.strictObject({ seatCode: z.string().max(40) });
export const Reflection = z.strictObject({ text: z.string().trim().max(MAX_REFLECTION_LENGTH) });

export const Assignment = z.object({
  id: Id,
  title: z.string(),
  stage: Stage,
  pausedAt: Time.nullable(),
  endsAt: Time.nullable().describe('With your own extensions.'),
  homework: z
    .object({ opensAt: Time, timeZone: z.string(), counts: Homework.shape.counts, triesLeft: z.int() })
    .nullable(),
  tries: z.array(
    z.object({
      matchId: Id,
      ended: z.boolean(),
      void: z.boolean(),
      leftBehind: z.boolean().describe('The match stayed with the player whose place you took over.'),
    }),
  ),
  /** Until the student has a table. */
  brief: z.object({ match: View, briefing: Briefing, preparation: Preparation.nullable() }).nullable(),
  reflection: z.string().nullable().describe('Null where none is asked for.'),
});
export type Assignment = z.infer<typeof Assignment>;

/** All that a student sees of their class. */
export const Desk = z.object({
  studentId: Id,
  name: z.string(),
  seatCode: z.string(),
  waiting: Student.shape.waiting,
  notice: z.string(),
  assignments: z.array(Assignment).describe('The latest to start comes first.'),
});
export type Desk = z.infer<typeof Desk>;

// Following an exercise

/** A table as the dashboard shows it. It holds no limit. */
export const TableProgress = z.object({
  status: Status,
  outcome: Outcome.shape.status.nullable(),
  round: z.int(),
  gapCents: z.int().nullable(),
  priceCents: z.int().nullable(),
  currency: View.shape.currency,
  since: Time,
  fault: z.string().nullable(),
  seats: z.array(
    z.object({
      role: Role,
      kind: SeatKind,
      agent: z.string().nullable(),
      toMove: z.boolean(),
      standIn: z.boolean(),
    }),
  ),
});
export type TableProgress = z.infer<typeof TableProgress>;

export const Dashboard = OneExercise.extend({
  className: z.string(),
  notice: z.string(),
  atDoor: z.array(Student).describe('Those who are here, and wait to be let in.'),
  model: z.string().nullable().describe('The model that homework is pinned to: the first that answered.'),
  strayModel: z.string().nullable().describe('Another that has answered since. Its moves are not played.'),
  tables: z.array(
    TableProgress.extend({ matchId: Id, number: z.int(), late: z.boolean(), stuck: z.boolean() }),
  ),
  students: z.array(
    Student.pick({ id: true, name: true, online: true, joined: true }).extend({
      role: Role.nullable(),
      prepared: z.boolean(),
      matchIds: z.array(Id).describe('Their table, or the tries that they have used.'),
      extra: z.object({ minutes: z.int(), turnSeconds: z.int(), tries: z.int() }),
    }),
  ),
});
export type Dashboard = z.infer<typeof Dashboard>;

export const SeatResult = z.object({
  role: Role,
  status: Outcome.shape.status,
  counterpart: z.string().describe('An agent\'s id, with a hash of a model\'s settings, or "student".'),
  tookPart: z.boolean(),
  standIn: z.boolean().describe('An agent moved for one of the people at the table.'),
  priceCents: z.int().nullable(),
  share: z.number().describe('Of the zone: 0 for no deal, and negative beyond the limit.'),
});
export type SeatResult = z.infer<typeof SeatResult>;

const Offer = z.object({ role: Role, at: z.number().describe('In rounds.'), cents: z.int() });

export const DebriefTable = z.object({
  matchId: Id,
  number: z.int(),
  flags: z.array(z.enum(['bot', 'late', 'stand-in'])),
  reason: z.string(),
  rounds: z.int(),
  priceCents: z.int().nullable(),
  currency: View.shape.currency,
  offers: z.array(Offer),
  seats: z.array(
    z.object({
      role: Role,
      studentId: Id.nullable(),
      name: z.string(),
      targetCents: z.int().nullable(),
      limitCents: z.int().nullable().describe('Null until the reveal, as is the share.'),
      share: z.number().nullable(),
    }),
  ),
});
export type DebriefTable = z.infer<typeof DebriefTable>;

export const Debrief = OneExercise.extend({
  tables: z.array(DebriefTable),
  mistakes: z.array(
    z.object({ kind: z.string(), title: z.string(), students: z.int(), matchIds: z.array(Id) }),
  ),
});
export type Debrief = z.infer<typeof Debrief>;

export const Transcript = z.object({
  match: View.describe('Without limits, scores or private notes.'),
  briefing: Briefing,
  names: z.record(z.string(), z.string()).describe("The students' own, by seat."),
});
export type Transcript = z.infer<typeof Transcript>;

// Grades

export const Grades = z.object({
  exercises: z.array(z.object({ id: Id, title: z.string(), points: z.number() })),
  students: z.array(
    z.object({
      id: Id,
      name: z.string(),
      grades: z.array(z.number().nullable()).describe('Null for someone absent.'),
    }),
  ),
});
export type Grades = z.infer<typeof Grades>;

export const Reflections = z.object({
  reflections: z.array(z.object({ studentId: Id, name: z.string(), text: z.string() })),
});
export type Reflections = z.infer<typeof Reflections>;

export const GradebookQuery = z.object({
  format: z.enum(['canvas', 'moodle', 'sheet']),
  exerciseId: Id.optional(),
});
export type GradebookQuery = z.infer<typeof GradebookQuery>;
export const Gradebook = z.object({
  csv: z.string(),
  leftOut: z.array(z.string()).describe('Students whom that system could not recognise.'),
});
export type Gradebook = z.infer<typeof Gradebook>;
