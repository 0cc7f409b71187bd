import type { Monitor } from '../../../shared/protocol/study-data.ts';
import type { Ledger } from '../../agents/spend/ledger.ts';
import { purseOf } from '../studies.ts';
import { funnelOf } from './funnel.ts';
import { latestOf, membersOf, versionOf, type Sample } from './sample.ts';

/** A browser slows the calls of a hidden tab, so a short silence means little. */
const HELD_UP_SECONDS = { away: 45, waiting: 60, idle: 300 };
const MOST = { stuck: 50, errors: 10 };

async function stuckIn(sample: Sample): Promise<Monitor['stuck']> {
  const before = (seconds: number) => ({ lt: new Date(sample.until.getTime() - seconds * 1000) });
  const heldUp = [
    { why: 'away', since: 'seenAt', where: {} },
    { why: 'waiting', since: 'waitingSince', where: {} },
    { why: 'idle', since: 'activeAt', where: { phase: null } },
  ] as const;
  const stuck = new Map<string, Monitor['stuck'][number]>();
  for (const { why, since, where } of heldUp) {
    const people = await sample.prisma.studyParticipant.findMany({
      where: { ...membersOf(sample), ...where, ending: null, [since]: before(HELD_UP_SECONDS[why]) },
      orderBy: { [since]: 'asc' },
      take: MOST.stuck,
    });
    for (const person of people) {
      const { id, cell, step } = person;
      const elsewhere = versionOf(sample, person).design.steps.some(
        (one) => one.id === step && one.kind === 'qualtrics',
      );
      if (stuck.has(id) || (why === 'away' && elsewhere)) continue;
      stuck.set(id, {
        id,
        cell,
        step,
        why,
        seconds: Math.round((+sample.until - Number(person[since])) / 1000),
      });
    }
  }
  return [...stuck.values()].toSorted((one, other) => other.seconds - one.seconds).slice(0, MOST.stuck);
}

async function waitsIn(sample: Sample): Promise<Monitor['waits']> {
  const { studyParticipant } = sample.prisma;
  const { _count, _avg, _max } = await studyParticipant.aggregate({
    where: { ...membersOf(sample), waitedMs: { gt: 0 } },
    _count: true,
    _avg: { waitedMs: true },
    _max: { waitedMs: true },
  });
  return {
    now: await studyParticipant.count({
      where: { ...membersOf(sample), ending: null, waitingSince: { not: null } },
    }),
    over: _count,
    meanSeconds: (_avg.waitedMs ?? 0) / 1000,
    longestSeconds: (_max.waitedMs ?? 0) / 1000,
  };
}

async function spendingOf(sample: Sample, ledger: Ledger): Promise<Monitor['spending']> {
  const design = latestOf(sample)?.design;
  if (!design) return [];
  const { purse, capUsd, capTokens } = purseOf(sample.study.id, sample.mode, design);
  const { _sum: promised } = await sample.prisma.studyParticipant.aggregate({
    where: { ...membersOf(sample), ending: null },
    _sum: { reservedMicros: true, reservedTokens: true },
  });
  const [micros, tokens] = [await ledger.drawnFrom(purse, 'micros'), await ledger.drawnFrom(purse, 'tokens')];
  const reserved = ({ held, spent }: typeof micros, later: number | null) =>
    Math.max(0, held - spent) + (later ?? 0);
  const both: Monitor['spending'] = [
    {
      unit: 'usd',
      spent: micros.spent / 1e6,
      reserved: reserved(micros, promised.reservedMicros) / 1e6,
      cap: capUsd,
    },
    {
      unit: 'tokens',
      spent: tokens.spent,
      reserved: reserved(tokens, promised.reservedTokens),
      cap: capTokens,
    },
  ];
  return both.filter(({ cap, spent }) => cap + spent > 0);
}

async function callsIn({ prisma, study, mode }: Sample): Promise<Monitor['calls']> {
  const where = { studyId: study.id, participant: { mode } };
  const failures = { ...where, error: { not: null } };
  const latest = await prisma.studyCall.findMany({
    where: failures,
    orderBy: { id: 'desc' },
    take: MOST.errors,
    select: { id: true, at: true, requestedModel: true, error: true },
  });
  return {
    count: await prisma.studyCall.count({ where }),
    failed: await prisma.studyCall.count({ where: failures }),
    latestErrors: latest.map(({ id, at, requestedModel, error }) => ({
      id,
      at: +at,
      model: requestedModel,
      error: error ?? '',
    })),
  };
}

/** It holds no outcome, so that watching a study does not tempt anyone to stop it early. */
export async function monitorOf(sample: Sample, ledger: Ledger): Promise<Monitor> {
  const newestFirst = [...sample.versions.values()].toReversed();
  return {
    target: latestOf(sample)?.design.target ?? 0,
    steps: [...new Set(newestFirst.flatMap(({ design }) => design.steps.map(({ id }) => id)))],
    funnel: await funnelOf(sample),
    turnedAway: sample.mode === 'real' ? sample.study.turnedAway : 0,
    stuck: await stuckIn(sample),
    waits: await waitsIn(sample),
    spending: await spendingOf(sample, ledger),
    calls: await callsIn(sample),
  };
}
