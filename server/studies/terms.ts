import { briefing } from '../../shared/engine/briefing.ts';
import { initialState } from '../../shared/engine/evolve.ts';
import { bestJoint, pairOf } from '../../shared/engine/frontier.ts';
import { ORGANISER, type Setup } from '../../shared/engine/state.ts';
import type { NewMatch, Player } from '../../shared/protocol/api.ts';
import type { Role } from '../../shared/protocol/match.ts';
import type { Refusal } from '../../shared/protocol/refusal.ts';
import type { Frozen } from '../../shared/protocol/studies.ts';
import { seededRandom } from '../../shared/random.ts';
import type { MatchStep, Settings } from '../../shared/studies/conditions.ts';
import type { Design } from '../../shared/studies/design.ts';
import type { Arrangement, Lobby } from '../matches/lobby.ts';
import { UNDERSTUDY } from './counterpart.ts';

export const SEATS: Record<Role, string> = { buyer: 'b1', seller: 's1' };

/** What a match asks of the lobby, whoever sits in it. Everyone at one step is drawn the same limits. */
export function termsOf(design: Design, step: MatchStep, settings: Settings, organiserId: string) {
  const { task, buyerLimitCents, sellerLimitCents, askingCents, rounds, turnSeconds } = settings;
  const limitsCents = {
    ...(buyerLimitCents && { [SEATS.buyer]: buyerLimitCents }),
    ...(sellerLimitCents && { [SEATS.seller]: sellerLimitCents }),
  };
  const request: Omit<NewMatch, 'seats'> = {
    task,
    maxRounds: rounds,
    askingCents,
    turnSeconds: turnSeconds ?? undefined,
    limitsCents: (buyerLimitCents ?? sellerLimitCents) ? limitsCents : undefined,
  };
  const arrangement: Arrangement = { random: seededRandom(design.seed, 'limits', step.id), organiserId };
  return { request, arrangement };
}

/** Tells apart the matches whose limits or words can differ. */
export const taskKey = (
  step: MatchStep,
  { task, buyerLimitCents, sellerLimitCents, askingCents }: Settings,
): string => [step.id, task, buyerLimitCents, sellerLimitCents, askingCents].filter(Boolean).join(' ');

/** The most that the two can gain together: on price alone, the gap between their limits. */
export const zoneOf = (setup: Setup): number => bestJoint(pairOf(setup, SEATS.buyer, SEATS.seller));

/** A match's limits and words, as they are frozen. */
export const taskRecord = (key: string, setup: Setup) => ({
  key,
  seats: setup.seats.map(({ seat, limitCents, askingCents, valuation }) => ({
    seat,
    limitCents,
    askingCents,
    valuation,
  })),
  terms: setup.terms,
  currency: setup.currency,
  zoneCents: zoneOf(setup),
  briefing: briefing(initialState(setup), ORGANISER),
});

export const frozenTask = ({ tasks }: Pick<Frozen, 'tasks'>, step: MatchStep, settings: Settings) =>
  tasks.find((task) => Object(task).key === taskKey(step, settings)) as unknown as ReturnType<
    typeof taskRecord
  >;

/** Thrown from `Arrangement.writes`, to stop a start once its match is drawn and before anything is stored. */
export class Stopped extends Error {
  constructor(readonly setup: Setup) {
    super('The match was not started.');
  }
}

/** The match that the lobby would start. Only the lobby knows what a task's id means. */
export async function rehearse(
  lobby: Lobby,
  organiser: Player,
  { request, arrangement }: ReturnType<typeof termsOf>,
): Promise<Setup | Refusal> {
  const seats = { [SEATS.buyer]: UNDERSTUDY, [SEATS.seller]: UNDERSTUDY };
  const writes = (setup: Setup) => {
    throw new Stopped(setup);
  };
  try {
    return (await lobby.start(organiser, { ...request, seats }, { ...arrangement, writes })) as Refusal;
  } catch (error) {
    if (error instanceof Stopped) return error.setup;
    throw error;
  }
}
