import type { Socket } from 'socket.io-client';
import type { Update } from '../../shared/protocol/match.ts';
import { CAR, connect, guest, startMatch, type Caller } from './calls.ts';
import { launch } from './server.ts';

const [AT_ONCE, READINGS, MATCHES_A_GUEST] = [50, 10, 10];
const LONGEST_MS = 30 * 60_000;
const SAMPLE_MS = 500;

/** An offer in free text, the bot's answer, and a walk away. The match is never unwatched. */
async function play(caller: Caller, socket: Socket): Promise<void> {
  const { id: matchId, turn } = await startMatch(caller, {
    task: CAR,
    seats: { b1: 'me', s1: 'bot:linear' },
  });
  await socket.emitWithAck('match:watch', { matchId });
  async function move(turnId: string | undefined, said: object) {
    const { error } = await socket.emitWithAck('match:move', { matchId, key: turnId, turnId, moves: [said] });
    if (error) throw new Error(error.message);
  }
  const answered = new Promise<Update>((resolve) =>
    socket.on('match:update', (update: Update) => (update.turn ?? update.outcome) && resolve(update)),
  );
  await move(turn?.id, { text: 'Would you take $900 for it?' });
  const next = await answered;
  socket.off('match:update');
  if (next.turn) await move(next.turn.id, { action: 'quit' });
}

/** Prints the server's memory after each tenth of the matches. */
export async function soak(matches: number, folder: string): Promise<void> {
  setTimeout(() => {
    throw new Error('The soak took over half an hour.');
  }, LONGEST_MS).unref();
  const server = await launch(folder);
  let played = 0;
  for (let reading = 1; reading <= READINGS; reading++) {
    const until = (matches * reading) / READINGS;
    // The heap rises and falls between collections, so its floor is what shows a leak.
    const heaps: number[] = [];
    const sampling = setInterval(async () => heaps.push((await server.gauges()).heapMiB), SAMPLE_MS);
    const visitors = Array.from({ length: AT_ONCE }, async () => {
      while (played < until) {
        const caller = await guest(server.url);
        const socket = connect(caller);
        for (let own = 0; own < MATCHES_A_GUEST && played < until; own++) {
          played++;
          await play(caller, socket);
        }
        socket.close();
      }
    });
    await Promise.all(visitors);
    clearInterval(sampling);
    const { residentMiB, heapMiB } = await server.gauges();
    console.log(
      `${played} matches: ${residentMiB} MiB resident, least heap ${Math.min(heapMiB, ...heaps)} MiB`,
    );
  }
  await server.stop();
}
