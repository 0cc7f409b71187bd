import { seatLabel } from '../engine/outcome.ts';
import type { SeatedView } from '../engine/table.ts';
import type { Role, SeatView, View } from '../protocol/match.ts';

/** A seat without whoever is in it. */
export type BareSeat = Pick<SeatView, 'seat' | 'role' | 'limitCents' | 'askingCents'>;

export const isSeated = (view: View): view is SeatedView => view.you !== null;

/** "Buyer" where there is one, and "Buyer 2" among several. */
export const seatTitle = (seats: readonly { seat: string }[], seat: string): string =>
  seatLabel(seats, seat).replace(/^(?:the )?(.)/, (_, initial: string) => initial.toUpperCase());

export const seatAt = ({ seats }: View, seat: string): SeatView =>
  seats.find((other) => other.seat === seat) as SeatView;

export const sideOf = <Seat extends BareSeat>({ seats }: { seats: Seat[] }, role: Role): Seat[] =>
  seats.filter((seat) => seat.role === role);

/** What the page calls a seat. Agents often share a name, so then they go by their seats. */
export function nameOf(view: View, seat: string): string {
  if (seat === view.you?.seat) return 'You';
  const { name } = seatAt(view, seat);
  const ambiguous = view.mode !== 'single' || view.seats.every((other) => other.name === name);
  return ambiguous ? seatTitle(view.seats, seat) : name;
}

/** While a delegate has the seat, a turn is the person's only once it asks. */
export const isMyTurn = ({ turn, delegation, proposal }: View): boolean =>
  turn !== null && (!delegation || proposal !== undefined);

export const hasLeft = ({ messages }: View, seat: string): boolean =>
  messages.some(({ from, action }) => from === seat && action === 'quit');

export const seesSecrets = ({ seats }: { seats: BareSeat[] }): boolean =>
  seats.every(({ limitCents }) => limitCents !== undefined);
