import { setImmediate as yieldToOthers, setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { decideDropout } from '../../shared/engine/organiser.ts';
import { isRefusal, refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import type { NewPilot, Pilot } from '../../shared/protocol/studies.ts';
import { cellsOf } from '../../shared/studies/conditions.ts';
import { repeat } from '../chores.ts';
import type { Study, StudyParticipant } from '../generated/sqlite/client.ts';
import { playTurn, viewFor } from '../matches/actions.ts';
import { confirmPresence, next, noteMove, personWith, pulse, returnFromSurvey } from './actions.ts';
import { arrive } from './arrive.ts';
import { purge } from './erase.ts';
import { estimateOf } from './estimate.ts';
import { onTrial } from './manage.ts';
import { isCompleter, withPart } from './part.ts';
import { layPlaces } from './places.ts';
import { finish } from './progress.ts';
import { settle } from './settle.ts';
import { simulate, type Wire } from './simulate.ts';
import { playerOf } from './start-match.ts';
import type { Studies, Version } from './studies.ts';

/** A pilot shares its server with real participants. */
const AT_ONCE = 40;
const LEASE_MS = 30_000;

const leased = () => ({ pilotUntil: new Date(Date.now() + LEASE_MS) });

export const isPiloting = ({ pilotUntil }: Study): boolean => pilotUntil !== null && pilotUntil > new Date();

function wireTo(studies: Studies, studyId: string, version: Version): Wire {
  const { matches } = studies.services;
  const player = async (receipt: string) =>
    playerOf((await personWith(studies, receipt)) as StudyParticipant);
  // SQLite answers without a turn of the event loop, so calls made together would shut every request out.
  const oneAtATime = pLimit(1);
  const paced = <T>(call: () => Promise<T>) => oneAtATime(() => yieldToOthers().then(call));
  return {
    enter: (arrival) => paced(() => arrive(studies, studyId, arrival, version)),
    state: (receipt, wait) =>
      sleep(wait * 1000, undefined, { signal: studies.stopping.signal }).then(() =>
        paced(() => pulse(studies, { receipt, wait: 0 })),
      ),
    next: (onward) => paced(() => next(studies, onward)),
    confirm: (confirming) => paced(() => confirmPresence(studies, confirming)),
    return: (token, rid) => paced(() => returnFromSurvey(studies, { token, rid })),
    note: (note) => paced(() => noteMove(studies, note)),
    move: (receipt, matchId, turn) =>
      paced(async () => playTurn(matches, matchId, await player(receipt), turn)),
    view: (receipt, matchId) =>
      paced(async () => {
        const match = await matches.find(matchId);
        return isRefusal(match) ? match : viewFor(match, await player(receipt));
      }),
  };
}

/** Does at once what the clocks would do in the end to someone who has vanished. */
async function timeOut(studies: Studies, receipt: string): Promise<void> {
  const { db, matches } = studies.services;
  const person = (await personWith(studies, receipt)) as StudyParticipant;
  for (const { matchId, seat } of await db.prisma.studySeat.findMany({
    where: { participantId: person.id, result: null },
  })) {
    const change = await matches.change(matchId, ({ state }, at) => decideDropout(state, seat, at));
    if (!isRefusal(change)) await settle(studies, change.after);
  }
  await withPart(studies, person, (part) => finish(part, 'timed-out'));
}

async function run(studies: Studies, studyId: string, version: Version, participants: number): Promise<void> {
  const { db, log, feeds } = studies.services;
  const { signal } = studies.stopping;
  const hold = (data: { pilotUntil: Date | null }) =>
    db.prisma.study.updateMany({ where: { id: studyId }, data });
  const stopHolding = repeat(LEASE_MS / 3, () => hold(leased()), log);
  const wire = wireTo(studies, studyId, version);
  const one = async (number: number) => {
    signal.throwIfAborted();
    const { receipt, farewell } = await simulate(wire, version.design, number, { signal });
    if (receipt && !farewell) await timeOut(studies, receipt);
  };
  const inTurn = pLimit(AT_ONCE);
  const results = await Promise.allSettled(
    Array.from({ length: participants }, (_, number) => inTurn(one, number)),
  );
  const failed = results.find((result) => result.status === 'rejected');
  if (failed && !signal.aborted) log.error({ err: failed.reason, studyId }, 'A pilot failed.');
  await stopHolding();
  await hold({ pilotUntil: null });
  feeds.changed(`study:${studyId}`);
}

/** Replaces the last pilot with a new one, which runs on after this returns. */
export async function startPilot(
  studies: Studies,
  draft: Study,
  wanted: NewPilot,
): Promise<Refusal | undefined> {
  const { db } = studies.services;
  const version = await onTrial(studies, draft, async ({ tx, study }, frozen) => {
    if (isPiloting(study)) return refuse('invalid', 'A pilot of this study is still running.');
    await tx.study.update({ where: { id: study.id }, data: { pilot: JSON.stringify(wanted), ...leased() } });
    return frozen;
  });
  if (isRefusal(version)) return version;
  await purge(studies, { studyId: draft.id, mode: 'pilot' });
  await layPlaces(db.prisma, draft.id, 'pilot', version.design);
  studies.inBackground(run(studies, draft.id, version, wanted.participants));
  return undefined;
}

export async function pilotOf(studies: Studies, id: string): Promise<{ pilot: Pilot | null }> {
  const { prisma } = studies.services.db;
  const study = await prisma.study.findUniqueOrThrow({ where: { id } });
  if (!study.pilot) return { pilot: null };
  const people = await prisma.studyParticipant.findMany({ where: { studyId: id, mode: 'pilot' } });
  const version = people[0] && (await studies.version(people[0].versionId));
  const completers = people.filter(isCompleter);
  const endings: Record<string, number> = {};
  for (const { ending } of people) if (ending) endings[ending] = (endings[ending] ?? 0) + 1;
  const running = isPiloting(study);
  return {
    pilot: {
      running,
      ...(JSON.parse(study.pilot) as NewPilot),
      arrived: people.length,
      endings,
      cells: (version ? cellsOf(version.design) : []).map((cell) => ({
        cell,
        completers: completers.filter((person) => person.cell === cell).length,
      })),
      estimate:
        version && completers.length > 0 ? await estimateOf(studies, version.design, completers) : null,
    },
  };
}
