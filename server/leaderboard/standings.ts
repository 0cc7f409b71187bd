import { findTask } from '../../shared/catalog/tasks.ts';
import { countsOnBoards } from '../../shared/engine/boards.ts';
import { isServerAgent, type MatchState, type SeatSetup } from '../../shared/engine/state.ts';
import { roleOf, surplus } from '../../shared/engine/thread.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import { CALIBRATED_BOTS } from '../../shared/ratings/calibration.ts';
import { entrantIn, ratedSides } from '../../shared/ratings/results.ts';
import { SCENARIOS } from '../../shared/ratings/season.ts';
import { GUARDS, switchedOff } from '../agents/guards/switches.ts';
import type { Agents } from '../agents/registry.ts';
import type { SentSettings } from '../agents/models/facts.ts';
import type { Write } from '../db/group-commit.ts';
import { addToStanding, enter, nameAgent } from '../db/rating-writes.ts';
import { entrantOf } from '../matches/seating.ts';
import { resultWrites } from '../ratings/record.ts';
import { startTerms } from '../ratings/terms.ts';
import { ALL, boardOf, playedBits, weekOf } from './boards.ts';

/** What a match that ended at `at` adds to the boards: mean scores for both its seats, and ratings if it was ranked. */
export function boardWrites(state: MatchState, agents: Pick<Agents, 'find'>, at: number): Write[] {
  if (!state.outcome?.scores || !countsOnBoards(state)) return [];
  const { id, seats } = state.setup;
  return [
    ...seats.flatMap((seat) => [
      ...standingWrites(state, seat, weekOf(at)),
      ...nameWrites(state, seat, agents),
    ]),
    ...resultWrites(id, ratedSides(state), at),
  ];
}

function standingWrites(state: MatchState, own: SeatSetup, week: string): Write[] {
  const { scores, priceCents } = state.outcome ?? {};
  if (!scores) return [];
  const { kind, limitCents } = own;
  const role = roleOf(own.seat);
  const entrantId = entrantIn(state, own);
  const task = findTask(state.setup.task);
  const scenario = SCENARIOS.find((known) => known === task?.scenario) ?? null;
  const result = {
    entrantId,
    board: boardOf(kind),
    matches: 1,
    deals: priceCents ? 1 : 0,
    breaches: priceCents && surplus(role, limitCents, priceCents) < 0 ? 1 : 0,
    buyerMatches: Number(role === 'buyer'),
    globalSum: scores.global,
    buyerSum: role === 'buyer' ? scores.buyer : 0,
    sellerSum: role === 'seller' ? scores.seller : 0,
    meanScore: scores[role],
    meanGlobal: scores.global,
  };
  const entry = {
    entrantId,
    kind,
    played: playedBits(scenario, role),
    provisional: !CALIBRATED_BOTS.includes(entrantId),
  };
  return [ALL, week].flatMap((period) => [
    ...(scenario ? [ALL, scenario] : [ALL]).flatMap((within) =>
      [ALL, role].map((side) => addToStanding({ ...result, period, scenario: within, role: side })),
    ),
    enter({ ...entry, period }, startTerms(kind, entrantId)),
  ]);
}

/** An agent that was removed or changed in mid-match keeps the name that it had. */
function nameWrites(state: MatchState, seat: SeatSetup, agents: Pick<Agents, 'find'>): Write[] {
  if (!isServerAgent(seat.kind)) return [];
  const agent = agents.find(seat.occupant ?? '');
  const entrantId = entrantIn(state, seat);
  if (isRefusal(agent) || entrantOf(agent) !== entrantId) return [];
  return [
    nameAgent({ entrantId, name: agent.name, settings: agent.model ? describe(agent.model.sent) : null }),
  ];
}

function describe({
  model,
  promptVersion,
  guards,
  difficulty,
  temperature,
  reasoningEffort,
}: SentSettings): string {
  const off = switchedOff(guards);
  const allOff = off.length === GUARDS.length;
  return [
    model,
    `prompt ${promptVersion}`,
    off.length === 0 ? 'guards on' : allOff ? 'guards off' : `guards on but ${off.join(', ')}`,
    difficulty !== 'normal' && difficulty,
    temperature !== undefined && `temperature ${temperature}`,
    reasoningEffort && `effort ${reasoningEffort}`,
  ]
    .filter(Boolean)
    .join(' · ');
}
