import { Role } from '../../../../shared/protocol/match.ts';
import { levelsOf } from '../../../../shared/studies/conditions.ts';
import { ENDING_NAMES, RECRUITERS } from '../../../../shared/studies/endings.ts';
import type { StudyAnswer, StudyParticipant } from '../../../generated/sqlite/client.ts';
import { isCompleter } from '../../part.ts';
import type { Version } from '../../studies.ts';
import { answerTo, itemsOf, meanScore, scalesOf, type Asked } from '../items.ts';
import { pageWithAnswers, peopleOf, versionOf, type Sample } from '../sample.ts';
import { category, flag, id, json, number, STAMP, table, time, type Columns, type Table } from '../table.ts';
import { factorColumns } from './design-columns.ts';

type Row = StudyParticipant & { version: Version; answers: StudyAnswer[]; batchId?: string };

const PAY = 'cents of pay_currency';

async function* rowsOf(sample: Sample): AsyncGenerator<Row[]> {
  for await (const people of peopleOf(sample, { answers: true }, pageWithAnswers(sample))) {
    const payments = await sample.prisma.studyPayment.findMany({
      where: { participantId: { in: people.map((person) => person.id) } },
    });
    yield people.map((person) => ({
      ...person,
      version: versionOf(sample, person),
      batchId: payments.find(({ participantId }) => participantId === person.id)?.batchId,
    }));
  }
}

const attentionChecks = ({ version, answers }: Row) =>
  itemsOf(version.design).flatMap(
    (asked) => (asked.item.purpose === 'attention' && answerTo(answers, asked)) || [],
  );

function scaleColumns({ versions }: Sample): Columns<Row> {
  const scales = new Map<Version, Map<string, Asked[]>>(
    [...versions.values()].map((version) => [version, scalesOf(version.design)]),
  );
  return Object.fromEntries(
    [...scales.values()]
      .flatMap((ofVersion) => [...ofVersion.keys()])
      .map((name) => [
        `scale.${name}`,
        number(
          'scale points',
          "The mean score of this scale's items in this step. Blank unless all were answered.",
          (row: Row) => meanScore(scales.get(row.version)?.get(name) ?? [], row.answers),
        ),
      ]),
  );
}

export const participantsTable = (sample: Sample): Table =>
  table(
    'participants',
    'One row for each person who began, except those who withdrew.',
    () => rowsOf(sample),
    {
      participant_id: id('A pseudonym, made by this server.', (row) => row.id),
      mode: category(
        ['real', 'pilot'],
        'Pilot rows are simulated. An archive holds only one kind.',
        (row) => row.mode,
      ),
      recruiter: category(RECRUITERS, 'The link that they came by.', (row) => row.recruiter),
      condition: id('Their between-subjects cell. Blank if they were never assigned.', (row) => row.cell),
      ...factorColumns(sample, ['between'], (row: Row) => (row.cell ? levelsOf(row.cell) : {})),
      order: number('', 'Which order of within-subjects levels they got, from 0.', (row) => row.order),
      assigned_side: category(
        Role.options,
        'Their side, where a match leaves it balanced.',
        (row) => row.side,
      ),
      assigned_to_open: flag(
        'Whether they speak first, where a match leaves that balanced.',
        (row) => row.opens,
      ),
      ending: category(
        ENDING_NAMES,
        'How their part ended. Blank while they take part.',
        (row) => row.ending,
      ),
      completed: flag('They count towards the target: complete, with no stand-in.', isCompleter),
      stand_in: flag('No partner came, so a bot or model played in their place.', (row) => row.standIn),
      last_step: id('The step that they are on, or ended on.', (row) => row.step),
      arrived_at: time('When they pressed the first button.', (row) => row.arrivedAt),
      consented_at: time('When they agreed to take part.', (row) => row.consentedAt),
      consent_hash: id('The SHA-256 of the consent page that they agreed to.', (row) => row.consentHash),
      assigned_at: time('When they were given a condition.', (row) => row.assignedAt),
      debriefed_at: time('When they were shown the debrief.', (row) => row.debriefedAt),
      ended_at: time('When their part ended.', (row) => row.endedAt),
      duration_ms: number(
        'ms',
        'From arrival to the ending.',
        (row) => row.endedAt && +row.endedAt - +row.arrivedAt,
      ),
      waited_ms: number('ms', 'All their time in the waiting room.', (row) => row.waitedMs),
      attention_answered: number(
        'items',
        'Attention checks that they answered.',
        (row) => attentionChecks(row).length,
      ),
      attention_failed: number(
        'items',
        'Those that they answered wrongly.',
        (row) => attentionChecks(row).filter(({ correct }) => !correct).length,
      ),
      ...scaleColumns(sample),
      pay_currency: id('The ISO 4217 code of their pay.', (row) => row.version.design.pay.currency),
      bonus_cents: number(PAY, 'Their bonus, fixed with the ending.', (row) => row.bonusCents),
      waiting_pay_cents: number(
        PAY,
        'Their pay for waiting, on top of the bonus.',
        (row) => row.waitingPayCents,
      ),
      bonus_batch: id('The bonus file that they are in, if any.', (row) => row.batchId),
      ...STAMP,
    },
  );

export const visitsTable = (sample: Sample): Table =>
  table(
    'visits',
    'One row for each step that each person was shown.',
    async function* () {
      for await (const people of peopleOf(sample, { visits: { orderBy: { enteredAt: 'asc' } } }))
        yield people.flatMap((person) =>
          person.visits.map((visit) => ({ ...visit, version: versionOf(sample, person) })),
        );
    },
    {
      participant_id: id('As in participants.', (row) => row.participantId),
      step: id("The step's id in the design.", (row) => row.step),
      entered_at: time('When they reached it.', (row) => row.enteredAt),
      left_at: time('When they went on. Blank if they never did.', (row) => row.leftAt),
      duration_ms: number(
        'ms',
        'From the one to the other.',
        (row) => row.leftAt && +row.leftAt - +row.enteredAt,
      ),
      ...STAMP,
    },
  );

/** It is never in the archive. */
export const outsideIdsTable = (sample: Sample): Table =>
  table(
    'outside-ids',
    'Who each participant is to their recruiter.',
    async function* () {
      for await (const people of peopleOf(sample, { outsideId: true }))
        yield people.flatMap(({ outsideId, ...person }) =>
          outsideId ? { ...outsideId, ending: person.ending, version: versionOf(sample, person) } : [],
        );
    },
    {
      participant_id: id('As in participants.', (row) => row.participantId),
      recruiter: category(RECRUITERS, 'As in participants.', (row) => row.recruiter),
      outside_id: id('Their ID there or, for the plain link, their payment code.', (row) => row.outsideId),
      link_details: json("The link's other ids, such as Prolific's SESSION_ID.", (row) => row.details),
      ending: category(ENDING_NAMES, 'As in participants.', (row) => row.ending),
      ...STAMP,
    },
  );
