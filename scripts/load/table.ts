import { setTimeout as sleep } from 'node:timers/promises';
import type { Update } from '../../shared/protocol/match.ts';
import { CAR, connect, guest, startMatch } from './calls.ts';
import { MODEL_MS } from './mock-model.ts';

const THINK_MS = { least: 5000, most: 15_000 };
const MATCH = {
  task: CAR,
  seats: { b1: 'me', s1: 'mock' },
  limitsCents: { b1: 1_800_000, s1: 1_400_000 },
  askingCents: 2_000_000,
  maxRounds: 30,
};

export const newTally = () => ({ acknowledged: [] as number[], added: [] as number[], seen: 0, faults: 0 });

/** Seats a guest and a spectator. The guest then haggles at a person's pace, until `run.over`. */
export async function openTable(url: string, run: { tally: ReturnType<typeof newTally>; over: boolean }) {
  const caller = await guest(url);
  const { id: matchId, turn } = await startMatch(caller, MATCH);
  const [player, spectator] = [connect(caller), connect({ url })];
  for (const socket of [player, spectator]) {
    const { error } = await socket.emitWithAck('match:watch', { matchId });
    if (error) throw new Error(error.message);
  }
  spectator.on('match:update', () => run.tally.seen++);

  // No two guests need type the same, so no cache of texts can flatter the server.
  let [sentAt, dollars] = [0, 9000 + Math.floor(Math.random() * 4000)];
  async function move(turnId: string | undefined, afterMs: number) {
    await sleep(afterMs);
    if (run.over) return;
    const moves = [{ text: `I like the car, but the tyres are worn. Would you take $${(dollars += 50)}?` }];
    const began = (sentAt = performance.now());
    const { error } = await player
      .emitWithAck('match:move', { matchId, key: turnId, turnId, moves })
      .catch((cause: unknown) => ({ error: cause }));
    if (error) run.tally.faults++;
    else run.tally.acknowledged.push(performance.now() - began);
  }
  player.on('match:update', (update: Update) => {
    if (update.status !== 'playing') run.tally.faults++;
    if (!update.turn) return;
    run.tally.added.push(performance.now() - sentAt - MODEL_MS);
    void move(update.turn.id, THINK_MS.least + Math.random() * (THINK_MS.most - THINK_MS.least));
  });
  void move(turn?.id, Math.random() * THINK_MS.most);
}
