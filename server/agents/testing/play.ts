import { briefing } from '../../../shared/engine/briefing.ts';
import { decide } from '../../../shared/engine/decide.ts';
import { evolve, initialState } from '../../../shared/engine/evolve.ts';
import { createSetup, type Market, type MatchOptions, type Seating } from '../../../shared/engine/setup.ts';
import { seatSetup, type MatchState } from '../../../shared/engine/state.ts';
import { roleOf } from '../../../shared/engine/thread.ts';
import { view } from '../../../shared/engine/view.ts';
import type { Briefing } from '../../../shared/protocol/briefing.ts';
import type { Role } from '../../../shared/protocol/match.ts';
import { isRefusal } from '../../../shared/protocol/refusal.ts';
import { seededRandom } from '../../../shared/random.ts';
import type { Agent, AgentTurn, Situation } from '../agent.ts';

/** Anything that can hold a seat here: an agent, or a script with only an `act`. */
export type Player = Partial<Agent> & Pick<Agent, 'act'>;

/** Players by seat, or by side for the seats that are not named. */
export type Players = Partial<Record<Role | string, Player>>;

export interface PlayOptions extends MatchOptions {
  seed?: number | string;
  /** Sees each turn before the engine does. */
  onTurn?: (situation: Situation, turn: AgentTurn) => void;
}

const CONTEXT = { signal: new AbortController().signal, onCall: () => {} };

/** Plays one match to its end on the real engine, in memory. A turn that the engine refuses throws. */
export async function play(
  market: Market,
  players: Players,
  { seed = 0, onTurn, ...options }: PlayOptions = {},
): Promise<MatchState> {
  const playerIn = (seat: string) => {
    const player = players[seat] ?? players[roleOf(seat)];
    if (!player) throw new Error(`Nobody is given for seat ${seat} of ${market.id}.`);
    return player;
  };
  const seating = Object.fromEntries(market.seats.map(({ seat }) => [seat, seatingOf(playerIn(seat))]));
  const random = seededRandom(market.id, seed);
  const setup = createSetup(market, seating, options, { id: market.id, now: 0, random });
  if (isRefusal(setup)) throw new Error(setup.error.message);

  const briefings: Record<string, Briefing> = {};
  let state = initialState(setup);
  while (state.status === 'playing') {
    const seat = Object.keys(state.due)[0] as string;
    const situation = {
      view: view(state, seat, {}) as Situation['view'],
      briefing: (briefings[seat] ??= briefing(state, seat)),
      seed: seatSetup(setup, seat).seed,
    };
    const turn = await playerIn(seat).act(situation, CONTEXT);
    onTurn?.(situation, turn);
    const { moves, ...backstage } = turn;
    const turnId = situation.view.turn.id;
    const events = decide(state, seat, { key: turnId, turnId, moves }, 0, backstage);
    if (isRefusal(events)) throw new Error(`${market.id}, ${seat}, turn ${turnId}: ${events.error.message}`);
    state = events.reduce(evolve, state);
  }
  return state;
}

/** A script stands for a person, so the engine never closes a deal on its behalf or against it. */
const seatingOf = ({ id = 'script', kind, closesByFallback }: Player): Seating => ({
  kind: kind ?? 'human',
  occupant: id,
  closesByFallback,
});
