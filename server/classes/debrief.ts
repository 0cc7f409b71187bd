import { countingTry } from '../../shared/classes/grades.ts';
import { hadStandIn, SEAT_OF, shareOf } from '../../shared/classes/results.ts';
import { briefing } from '../../shared/engine/briefing.ts';
import { limitOn, offerIn, priceOn, stakeOf, type Offer } from '../../shared/engine/offer.ts';
import { ORGANISER, SPECTATOR } from '../../shared/engine/state.ts';
import { roleOf } from '../../shared/engine/thread.ts';
import { view } from '../../shared/engine/view.ts';
import type { Player } from '../../shared/protocol/api.ts';
import type { Debrief, DebriefTable, Transcript } from '../../shared/protocol/classes.ts';
import type { Role } from '../../shared/protocol/match.ts';
import { isRefusal, refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import { isMistake, reviewOf } from '../../shared/review/review.ts';
import { giveWay } from '../giving-way.ts';
import type { Match } from '../matches/match-store.ts';
import { NO_SUCH_MATCH } from '../matches/matches.ts';
import { preparationsIn } from '../practice/preparations.ts';
import type { Services } from '../services.ts';
import { taughtBy } from './access.ts';
import { FILLER, RUNNING, shownExercise, withResult, type Exercise } from './exercise.ts';

const PAGE = 50;
const STUDENT = { select: { id: true, name: true } };

interface Sitter {
  id: string;
  name: string;
  tookPart: boolean;
}

/** The tables to show, each with its students by seat. Of homework, only the tries that count. */
async function tablesIn({ db }: Services, { id: exerciseId, plan: { homework } }: Exercise) {
  const entries = await db.prisma.classEntry.findMany({
    where: { exerciseId },
    select: { role: true, student: STUDENT, seats: { orderBy: { attempt: 'asc' } } },
  });
  const sitters = new Map<string, Record<string, Sitter>>();
  for (const { role, student, seats } of entries) {
    const tries = seats.map(withResult);
    const seat = homework ? countingTry(tries, homework.counts) : tries[0];
    const sitter = { ...student, tookPart: Boolean(seat?.result?.tookPart) };
    if (seat) sitters.set(seat.matchId, { ...sitters.get(seat.matchId), [SEAT_OF[role as Role]]: sitter });
  }
  const rows = await db.prisma.classTable.findMany({
    where: { exerciseId },
    orderBy: { matchId: 'asc' },
    omit: { progress: true },
  });
  return rows
    .filter(({ matchId }) => !homework || sitters.has(matchId))
    .map((row, index) => ({ ...row, number: index + 1, sitters: sitters.get(row.matchId) ?? {} }));
}

type Row = Awaited<ReturnType<typeof tablesIn>>[number];

function tableOf(
  { plan, rehearsal }: Exercise,
  row: Row,
  { state, names }: Match,
  targetOf: (seat: string) => number | null,
): DebriefTable {
  const { setup, outcome, held } = state;
  const hasFiller =
    !rehearsal && plan.agent !== FILLER && setup.seats.some(({ occupant }) => occupant === FILLER);
  // A price on other terms is restated on the deal's, as its author valued them. That too waits for the reveal.
  const restated = (seat: string, offer: Offer) =>
    held ? offer.priceCents : priceOn(stakeOf(setup, seat), offer, outcome?.terms);
  const restatedTarget = (seat: string) => {
    const priceCents = targetOf(seat);
    return priceCents && restated(seat, { priceCents });
  };
  const flags = { bot: hasFiller, late: row.late, 'stand-in': hadStandIn(state) };
  return {
    matchId: row.matchId,
    number: row.number,
    flags: (['bot', 'late', 'stand-in'] as const).filter((flag) => flags[flag]),
    reason: outcome?.reason ?? '',
    rounds: state.round,
    priceCents: outcome?.priceCents ?? null,
    currency: setup.currency,
    offers: state.messages.flatMap((message) => {
      const [role, offer] = [roleOf(message.from), offerIn(message)];
      const at = message.round - (role === setup.opener ? 0.5 : 0);
      return offer ? [{ role, at, cents: restated(message.from, offer) }] : [];
    }),
    seats: setup.seats.map(({ seat, kind }) => ({
      role: roleOf(seat),
      studentId: row.sitters[seat]?.id ?? null,
      name: row.sitters[seat]?.name ?? (kind === 'human' ? 'A former student' : (names[seat] ?? '')),
      targetCents: restatedTarget(seat),
      limitCents: held ? null : limitOn(stakeOf(setup, seat), outcome?.terms),
      share: held ? null : shareOf(state, seat),
    })),
  };
}

/** Limits and shares stay out of it until the reveal, so that the projector cannot show them early. */
export async function debriefOf(services: Services, exercise: Exercise): Promise<Debrief | Refusal> {
  if (exercise.stage === 'draft' || RUNNING.includes(exercise.stage))
    return refuse('invalid', 'The debrief opens once the exercise has ended, since it shows every price.');
  const rows = await tablesIn(services, exercise);
  const debrief: Debrief = { exercise: shownExercise(exercise), tables: [], mistakes: [] };
  const mistakes = new Map<string, Debrief['mistakes'][number]>();
  for (let start = 0; start < rows.length; start += PAGE) {
    const page = new Map(rows.slice(start, start + PAGE).map((row) => [row.matchId, row]));
    const sheetOf = await preparationsIn(services.db, [...page.keys()]);
    for (const match of await services.matches.store.read([...page.keys()])) {
      const { setup, outcome, occupants } = match.state;
      const row = page.get(setup.id);
      if (!row || !outcome || outcome.status === 'void') continue;
      const sheet = (seat: string) => sheetOf(setup.id, occupants[seat] ?? '');
      const whole = view(match.state, ORGANISER, match.names);
      debrief.tables.push(tableOf(exercise, row, match, (seat) => sheet(seat)?.targetCents ?? null));
      for (const { seat } of setup.seats.filter(
        (one) => exercise.rehearsal || row.sitters[one.seat]?.tookPart,
      )) {
        const marks = reviewOf(whole, seat, sheet(seat)).marks.filter(isMistake);
        for (const [kind, title] of new Map(marks.map((mark) => [mark.kind, mark.title]))) {
          const tally = mistakes.get(kind) ?? { kind, title, students: 0, matchIds: [] };
          tally.students++;
          if (tally.matchIds.at(-1) !== setup.id) tally.matchIds.push(setup.id);
          mistakes.set(kind, tally);
        }
      }
    }
    await giveWay();
  }
  return { ...debrief, mistakes: [...mistakes.values()].sort((one, other) => other.students - one.students) };
}

export async function transcriptOf(
  services: Services,
  matchId: string,
  staff: Player,
): Promise<Transcript | Refusal> {
  const table = await services.db.prisma.classTable.findFirst({
    where: { matchId, exercise: { classroom: taughtBy(staff) } },
    select: { seats: { select: { entry: { select: { role: true, student: STUDENT } } } } },
  });
  const match = table ? await services.matches.find(matchId) : NO_SUCH_MATCH;
  if (isRefusal(match)) return match;
  const names = table?.seats.map(({ entry }) => [SEAT_OF[entry.role as Role], entry.student.name] as const);
  const held = { ...match.state, held: true };
  return {
    match: view(held, SPECTATOR, match.names),
    briefing: briefing(held, SPECTATOR),
    names: Object.fromEntries(names ?? []),
  };
}
