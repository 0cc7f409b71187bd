import { evolve, initialState } from '../../shared/engine/evolve.ts';
import type { MatchEvent, MatchState, Setup } from '../../shared/engine/state.ts';

/** A match just before one of a seat's turns. */
export interface Position {
  state: MatchState;
  /** How many of the plays lead to it. */
  played: number;
  /** The turn's messages, by their places in the finished transcript. */
  indexes: number[];
}

/** The events that make the transcript. Pauses, clocks and hand-overs belong to the first playing alone. */
export const playsIn = (events: readonly MatchEvent[]): MatchEvent[] =>
  events.filter(({ type }) => type === 'moved' || type === 'said' || type === 'left');

/** The same set-up with everyone seated from the start, so that the plays alone replay it. */
const seatedSetup = ({ setup, occupants }: MatchState): Setup => ({
  ...setup,
  seats: setup.seats.map((seat) => ({ ...seat, occupant: occupants[seat.seat] ?? null })),
});

/** Each turn that a seat had in a finished match, whether it moved or let the clock run out. */
export function positionsOf(ended: MatchState, plays: readonly MatchEvent[], seat: string): Position[] {
  const places = ended.messages.flatMap(({ from }, index) => (from === seat ? index : []));
  const saidIn = ({ messages, sealed }: MatchState) =>
    [...messages, ...sealed].filter(({ from }) => from === seat).length;
  const positions: Position[] = [];
  let state = initialState(seatedSetup(ended));
  for (const [played, event] of plays.entries()) {
    const after = evolve(state, event);
    if (event.type !== 'said' && 'seat' in event && event.seat === seat && state.due[seat])
      positions.push({ state, played, indexes: places.slice(saidIn(state), saidIn(after)) });
    state = after;
  }
  return positions;
}
