import { opposite } from '../../shared/engine/thread.ts';
import type { NewPilot } from '../../shared/protocol/studies.ts';
import { firstQueue, placesOf } from '../../shared/studies/blocks.ts';
import type { Condition } from '../../shared/studies/conditions.ts';
import type { Design } from '../../shared/studies/design.ts';
import type { Study, StudyPlace } from '../generated/sqlite/client.ts';
import { worstCaseOf } from './counterpart.ts';
import { conditionOf, save, type Part, type Turn } from './part.ts';
import { purseOf, type Tx, type Version } from './studies.ts';

const FREE = { participantId: null, firm: false, queue: null };

const keyOf = ({ studyId, mode, number }: StudyPlace) => ({ studyId_mode_number: { studyId, mode, number } });

/** Stores those places of a design that the study does not have yet. */
export async function layPlaces(tx: Tx, studyId: string, mode: string, design: Design): Promise<void> {
  const stored = await tx.studyPlace.findMany({ where: { studyId, mode }, select: { number: true } });
  const have = new Set(stored.map(({ number }) => number));
  const wanted = placesOf(design).filter(({ number }) => !have.has(number));
  await tx.studyPlace.createMany({ data: wanted.map((place) => ({ ...place, studyId, mode })) });
}

export const callsModels = (study: Study, mode: string): boolean =>
  mode !== 'pilot' || (JSON.parse(study.pilot ?? '{}') as Partial<NewPilot>).models === true;

const queueOf = ({ id, design }: Version, condition: Pick<Condition, 'cell' | 'order'>) => {
  const queue = firstQueue(design, condition);
  return queue && `${id}/${queue}`;
};

type Asker = Pick<Turn, 'studies' | 'tx' | 'study'> & { version: Version };

/** With every place taken, someone who waits alone still needs a partner. */
async function placeBesideLoner(
  { tx, study, version }: Asker,
  mode: string,
): Promise<StudyPlace | undefined> {
  const unpaired = await tx.studyPlace.findMany({
    where: { studyId: study.id, mode, firm: false, queue: { startsWith: version.id } },
  });
  const loner = unpaired.find(({ queue }) => unpaired.filter((other) => other.queue === queue).length % 2);
  return loner && { ...loner, ...FREE, number: -1 };
}

async function isAffordable(
  { tx, study, version }: Asker,
  mode: string,
  cost: { micros: number; tokens: number },
) {
  const { purse, capUsd, capTokens } = purseOf(study.id, mode, version.design);
  if (cost.micros + cost.tokens === 0) return true;
  // In this order, a match that starts meanwhile is counted twice and never missed.
  const { _sum: promised } = await tx.studyParticipant.aggregate({
    where: { studyId: study.id, mode: { in: mode === 'real' ? [mode] : ['pilot', 'preview'] }, ending: null },
    _sum: { reservedMicros: true, reservedTokens: true },
  });
  const held = async (unit: string) =>
    (await tx.spend.aggregate({ where: { purse, unit }, _sum: { held: true } }))._sum.held ?? 0;
  return (
    cost.micros + (promised.reservedMicros ?? 0) + (await held('micros')) <= capUsd * 1e6 &&
    cost.tokens + (promised.reservedTokens ?? 0) + (await held('tokens')) <= capTokens
  );
}

/** The place that the next person would get. Nobody skips to a cheaper one, which would unbalance the cells. */
export async function nextPlace(asker: Asker, mode: string) {
  const { studies, tx, study, version } = asker;
  const place =
    (await tx.studyPlace.findFirst({
      where: { studyId: study.id, mode, participantId: null },
      orderBy: { number: 'asc' },
    })) ?? (await placeBesideLoner(asker, mode));
  if (!place) return 'full';
  const cost = callsModels(study, mode)
    ? worstCaseOf(studies.services.agents, version.design, place)
    : { micros: 0, tokens: 0 };
  return (await isAffordable(asker, mode, cost)) ? { place, cost } : 'budget';
}

async function addExtra(tx: Tx, place: StudyPlace): Promise<void> {
  const { _min } = await tx.studyPlace.aggregate({
    where: { studyId: place.studyId, mode: place.mode },
    _min: { number: true },
  });
  await tx.studyPlace.create({ data: { ...place, number: (_min.number ?? 0) - 1 } });
}

/** Gives someone their condition, and says whether there was a place. A preview has chosen its own. */
export async function assign(part: Part): Promise<boolean> {
  const { tx, person, version, now } = part;
  if (person.mode === 'preview') return save(part, { assignedAt: now }).then(() => true);
  const next = await nextPlace(part, person.mode);
  if (typeof next === 'string') return false;
  const { place, cost } = next;
  const queue = queueOf(version, place);
  const held = { participantId: person.id, queue, firm: !queue };
  if (place.number < 0) await addExtra(tx, { ...place, ...held });
  else await tx.studyPlace.update({ where: keyOf(place), data: held });
  await save(part, {
    ...conditionOf(place),
    assignedAt: now,
    reservedMicros: cost.micros,
    reservedTokens: cost.tokens,
  });
  return true;
}

export const placeOf = ({ tx, person }: Part) =>
  tx.studyPlace.findUnique({ where: { participantId: person.id } });

/** An extra place whose holder can move up to this one: of its cell, or else still unpaired in its queue. */
async function extraFor(tx: Tx, { studyId, mode, cell, queue }: StudyPlace): Promise<StudyPlace | undefined> {
  const extras = await tx.studyPlace.findMany({
    where: { studyId, mode, number: { lt: 0 } },
    orderBy: { firm: 'desc' },
  });
  return extras.find((one) => one.cell === cell) ?? extras.find((one) => !one.firm && one.queue === queue);
}

/** Someone on an extra place moves up, so that no cell recruits once too often. */
async function vacate(tx: Tx, place: StudyPlace): Promise<void> {
  const extra = place.number < 0 ? place : await extraFor(tx, place);
  if (extra) await tx.studyPlace.delete({ where: keyOf(extra) });
  if (place.number < 0) return;
  const { participantId, firm, queue } = extra ?? FREE;
  await tx.studyPlace.update({ where: keyOf(place), data: { participantId, firm, queue } });
}

export async function releasePlace(part: Part): Promise<void> {
  const place = await placeOf(part);
  if (place) await vacate(part.tx, place);
}

/** Settles the cell of a new pair: that of the earlier of their two places, which the other then joins. */
export async function settlePair(pair: [Part, Part]): Promise<void> {
  const { tx } = pair[0];
  const places = [await placeOf(pair[0]), await placeOf(pair[1])];
  if (!places[0] || !places[1] || places[0].firm || places[1].firm) return;
  const [lead, other] = (places as StudyPlace[]).toSorted((a, b) => rank(a) - rank(b)) as [
    StudyPlace,
    StudyPlace,
  ];
  const condition = conditionOf(lead);
  const side = opposite(condition.side);
  const { studyId, mode, cell, queue } = lead;
  await tx.studyPlace.update({ where: keyOf(lead), data: { firm: true } });

  const open = { studyId, mode, cell, firm: false, OR: [{ queue: null }, { queue }] };
  const first = (where: object) =>
    tx.studyPlace.findFirst({ where: { ...open, ...where }, orderBy: { number: 'asc' } });
  // An extra place comes last, so that a cell never holds one while a place of its own is open.
  const own = { number: { gte: 0 } };
  const beside =
    (await first({ ...own, side, order: lead.order, opens: !lead.opens })) ??
    (await first(own)) ??
    (await first({}));
  const held = { participantId: other.participantId, firm: true, queue };
  await tx.studyPlace.update({ where: keyOf(other), data: { participantId: null } });
  if (beside) await tx.studyPlace.update({ where: keyOf(beside), data: held });
  else await addExtra(tx, { ...lead, ...held, side, opens: !lead.opens });
  if (beside?.number !== other.number) {
    // Whoever held that place is still waiting in the same queue, and takes the one that was left.
    if (beside?.participantId)
      await tx.studyPlace.update({ where: keyOf(other), data: { participantId: beside.participantId } });
    else await vacate(tx, other);
  }
  for (const part of pair)
    await save(
      part,
      part.person.id === lead.participantId ? { ...condition } : { ...condition, side, opens: !lead.opens },
    );
}

const rank = ({ number }: StudyPlace) => (number < 0 ? Number.MAX_SAFE_INTEGER : number);
