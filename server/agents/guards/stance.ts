import type { Table } from '../../../shared/engine/resolve-move.ts';
import { isServerAgent } from '../../../shared/engine/state.ts';
import { tableOf } from '../../../shared/engine/table.ts';
import { acceptablePrice, standingPrice } from '../../../shared/engine/thread.ts';
import type { Delegation } from '../../../shared/protocol/match.ts';
import type { Situation } from '../agent.ts';
import { scheduleOf, type Difficulty, type Schedule } from '../schedule.ts';

export type Play =
  | { action: 'offer' | 'accept'; priceCents: number }
  | { action: 'reject' | 'talk' | 'quit'; priceCents: null };

/** One thread, with all that the guard rails weigh a move against. */
export interface Stance extends Table {
  schedule: Schedule;
  round: number;
  lastRound: boolean;
  /** This seat will not move again. */
  lastChance: boolean;
  /** A person or a remote agent holds a seat, so the engine will close nothing after the last round. */
  facesPlayers: boolean;
  /** The mandate of the person whose seat this is. */
  delegation: Delegation | undefined;
  ownCents: number | null;
  /** The offer that `accept` would take. */
  openCents: number | null;
  /** The offers that are open to this seat in its other threads. */
  rivalCents: number[];
}

export const isLastChance = ({ turn, round, maxRounds, opener, you }: Situation['view']): boolean =>
  turn.final === true || (round >= maxRounds && you.role !== opener);

export function stanceOf(situation: Situation, to: string, difficulty: Difficulty): Stance {
  const { view } = situation;
  const table = tableOf(view, to);
  const openIn = ({ rules, messages, seat }: Table) => acceptablePrice(rules, messages, seat);
  const rivals = view.seats.filter(({ seat, role }) => role !== table.role && seat !== to);
  return {
    schedule: scheduleOf(situation, to, difficulty),
    round: view.round,
    lastRound: view.round >= view.maxRounds,
    lastChance: isLastChance(view),
    facesPlayers: view.seats.some(({ kind }) => !isServerAgent(kind)),
    delegation: view.delegation,
    ownCents: standingPrice(table.messages, table.seat),
    openCents: openIn(table),
    rivalCents: rivals.flatMap(({ seat }) => openIn(tableOf(view, seat)) ?? []),
    // Last, since Node 20 makes a new hidden class for each field that is added after a leading spread.
    ...table,
  };
}
