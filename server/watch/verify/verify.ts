import { isDeepStrictEqual } from 'node:util';
import { evolve, initialState } from '../../../shared/engine/evolve.ts';
import { RULES_VERSION, type MatchEvent, type MatchState, type Setup } from '../../../shared/engine/state.ts';
import type { Outcome } from '../../../shared/protocol/match.ts';
import type { Database } from '../../db/database.ts';
import { paged } from '../../db/pages.ts';
import { objectionTo } from './redecide.ts';
import { sealOf } from './seal.ts';

const PAGE = 200;

interface Verdict {
  id: string;
  ended: boolean;
  sealed: boolean;
  difference: string | undefined;
}

/** Rows as they are stored, so that a damaged one spoils only its own match. A page is one snapshot. */
function pageAfter({ prisma }: Database, after: string) {
  return prisma.$transaction(
    async (snapshot) => {
      const rows = await snapshot.match.findMany({
        where: { id: { gt: after } },
        orderBy: { id: 'asc' },
        take: PAGE,
        include: {
          events: { select: { sequence: true, body: true }, orderBy: { sequence: 'asc' } },
          seats: { select: { player: { select: { deleted: true } } } },
        },
      });
      const seals = await snapshot.matchSeal.findMany({
        where: { matchId: { in: rows.map(({ id }) => id) } },
      });
      return rows.map((row) => ({ ...row, seal: seals.find(({ matchId }) => matchId === row.id) }));
    },
    { timeout: 60_000, isolationLevel: 'Serializable' },
  );
}

type Stored = Awaited<ReturnType<typeof pageAfter>>[number];

/** Checks every stored match, finished or not, a page at a time. */
export async function* verifyMatches(db: Database): AsyncGenerator<Verdict> {
  for await (const page of paged('id', '', (after) => pageAfter(db, after))) {
    for (const stored of page)
      yield {
        id: stored.id,
        ended: stored.ended,
        sealed: stored.seal !== undefined,
        difference: differenceIn(stored),
      };
  }
}

function differenceIn(stored: Stored): string | undefined {
  try {
    const state = replayed(stored);
    return typeof state === 'string'
      ? state
      : (differenceInOutcome(stored, state) ?? differenceFromSeal(stored, state));
  } catch (error) {
    return `Its rows cannot be read as a match: ${(error as Error).message}`;
  }
}

function replayed({ id, setup: text, events }: Stored): MatchState | string {
  const setup = JSON.parse(text) as Setup;
  if (setup.id !== id) return 'Its set-up is that of another match.';
  if (setup.rulesVersion > RULES_VERSION)
    return 'It was played under newer rules than this Counteroffer has.';
  let state = initialState(setup);
  for (const [index, { sequence, body }] of events.entries()) {
    if (sequence !== index + 1) return `Event ${index + 1} is missing.`;
    const event = JSON.parse(body) as MatchEvent;
    const objection = objectionTo(state, event);
    if (objection) return `Event ${sequence} is against the rules. ${objection}`;
    state = evolve(state, event);
  }
  return state;
}

function differenceInOutcome({ ended, outcome }: Stored, state: MatchState): string | undefined {
  if (!state.outcome)
    return ended || outcome ? 'It is stored as ended, but its events do not end it.' : undefined;
  if (!ended || !outcome) return 'Its events end it, but it is stored as unfinished.';
  const stored = JSON.parse(outcome) as Outcome;
  const again = JSON.parse(JSON.stringify(state.outcome)) as Outcome;
  const fields = Object.keys({ ...again, ...stored }) as (keyof Outcome)[];
  const field = fields.find((name) => !isDeepStrictEqual(stored[name], again[name]));
  return (
    field &&
    `Its outcome has ${field} ${JSON.stringify(stored[field])}, but a replay gives ${JSON.stringify(again[field])}.`
  );
}

function differenceFromSeal({ seal, seats }: Stored, state: MatchState): string | undefined {
  if (!seal) return undefined;
  const { play, words } = sealOf(state);
  if (seal.play !== play) return 'Its set-up or a move has changed since it ended.';
  const erased = seats.some(({ player }) => player?.deleted);
  return erased || seal.words === words ? undefined : 'Its words have changed since it ended.';
}
