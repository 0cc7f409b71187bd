import type { Socket } from 'socket.io-client';
import type { Move, TurnView, Update, View } from '../../shared/protocol/match.ts';
import { call, CAR, connect, guest, spread, type Caller } from './calls.ts';

export type Side = Caller & { socket: Socket };

export interface Times {
  acknowledged: number[];
  delivered: number[];
}

export const spreadsOf = ({ acknowledged, delivered }: Times) => ({
  'acknowledged ms (p50, p99)': spread(acknowledged),
  'counterpart told ms (p50, p99)': spread(delivered),
});

export async function arrive(url: string): Promise<Side> {
  const caller = await guest(url);
  return { ...caller, socket: connect(caller) };
}

/** Seats two people. `play` times the next move, and says whether there is another. */
export async function seatTwo(buyer: Side, seller: Side, maxRounds: number, times: Times) {
  const request = { task: CAR, seats: { b1: 'me', s1: 'invite' }, maxRounds };
  const { match, invites } = await call<{ match: View; invites: { s1: string } }>(buyer, '/matches', request);
  await call(seller, `/invites/${invites.s1}`, {});
  const matchId = match.id;
  let turn: TurnView | null = (await buyer.socket.emitWithAck('match:watch', { matchId })).match.turn;
  await seller.socket.emitWithAck('match:watch', { matchId });
  let played = 0;

  async function play(): Promise<boolean> {
    const [mover, other, dollars] =
      played++ % 2 ? [seller, buyer, 90_000 - played] : [buyer, seller, 1000 + played];
    const move: Move = turn?.final
      ? { action: 'reject' }
      : { text: `I can do $${dollars}, and that is fair.` };
    const began = performance.now();
    const heard = new Promise<Update>((resolve) => other.socket.once('match:update', resolve));
    void heard.then(() => times.delivered.push(performance.now() - began));
    const sent = { matchId, key: `${played}`, turnId: turn?.id, moves: [move] };
    const { error } = await mover.socket.emitWithAck('match:move', sent);
    if (error) throw new Error(error.message);
    times.acknowledged.push(performance.now() - began);
    ({ turn } = await heard);
    return turn !== null;
  }
  return { matchId, play };
}
