import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { io } from 'socket.io-client';
import { HEARTBEAT_MS } from '../../../shared/classes/limits.ts';
import { seededRandom } from '../../../shared/random.ts';

const FIRST = 'Ada Bo Cleo Dev Eli Fay Gus Hana Ivo Jo Kai Lena Mo Nia Omar Pia Quin Rui Sol Tara'.split(' ');
const LAST = 'Ash Birch Cedar Elm Fir Hazel Larch Maple Oak Pine Rowan Spruce Teak Willow Yew Zelkova'.split(
  ' ',
);

export const madeUpName = (index: number) =>
  `${LAST[(index + Math.floor(index / 80)) % LAST.length]}, ${FIRST[index % FIRST.length]}`;

/** A scripted student, who uses the API and a socket as the page does, and outlasts a restart. */
export async function scriptedStudent(url: string, code: string, name: string, thinkMs = 0) {
  let token = '';
  const call = (method: string, path: string, body?: object) =>
    fetch(`${url}/api${path}`, {
      method,
      headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
      body: JSON.stringify(body),
    }).then(
      (response) => response.json(),
      (error) => ({ error }),
    );
  ({ token } = await call('POST', '/guests', { name: 'Scripted student' }));
  const { id: classId } = await call('GET', `/class-codes/${code}`);
  const { error } = await call('POST', `/class-codes/${code}/join`, { name });
  if (error) throw new Error(`${name} could not join: ${error.message}`);

  const random = seededRandom(name);
  const beat = setInterval(() => call('POST', `/classes/${classId}/heartbeat`), HEARTBEAT_MS);
  const socket = io(url, {
    transports: ['websocket'],
    forceNew: true,
    auth: { token },
    reconnectionDelayMax: 1000,
  });
  const ask = (event: string, payload: object) =>
    socket
      .timeout(20_000)
      .emitWithAck(event, payload)
      .catch(() => ({}));
  let gone = false;

  async function assignment(has: (latest) => unknown) {
    for (; !gone; await sleep(1000)) {
      const latest = (await call('GET', `/classes/${classId}/desk`)).assignments?.[0];
      if (latest && has(latest)) return latest;
    }
  }

  /** A price this fraction of the limit better than the limit. */
  const beyond = ({ role, limitCents }, fraction: number) =>
    Math.round((limitCents * (1 + (role === 'buyer' ? -fraction : fraction))) / 1000) * 1000;
  const [boldness, patience] = [0.15 + random() * 0.25, 5 + random() * 9];

  function moveIn({ you, round, turn, messages }) {
    const priceCents = beyond(you, 0.01 + boldness * Math.max(0, 1 - (round - 1) / patience));
    const theirs = messages.findLast(({ action }) => action !== 'talk');
    const gain =
      theirs?.action === 'offer' &&
      (you.role === 'buyer' ? 1 : -1) * ((turn.final ? you.limitCents : priceCents) - theirs.priceCents);
    if (gain !== false && gain >= 0) return { action: 'accept', text: 'Agreed, and thank you.' };
    if (turn.final) return { action: 'reject' };
    const text =
      round === 1
        ? `Hello, I am ${name.split(' ').at(-1)}. Shall we start here?`
        : 'I can move a little, because I want to close today.';
    return { action: 'offer', priceCents, text };
  }

  return {
    name,
    async prepare() {
      const { id, brief } = await assignment((latest) => latest.brief);
      const { you } = brief.match;
      const sheet = {
        walkAwayCents: you.limitCents,
        targetCents: beyond(you, boldness / 2),
        openingCents: beyond(you, boldness),
      };
      await call('POST', `/exercises/${id}/preparation`, sheet);
    },
    /** Plays the latest exercise to its end, and reflects on it. */
    async play() {
      const { id, tries } = await assignment((latest) => latest.tries.length > 0);
      const { matchId } = tries[0];
      while (!gone) {
        const news = Promise.race([new Promise((heard) => socket.once('match:update', heard)), sleep(5000)]);
        const { match } = await ask('match:watch', { matchId });
        if (match?.outcome) break;
        if (match?.turn) {
          await sleep(thinkMs * (0.5 + random()));
          await ask('match:move', {
            matchId,
            key: randomUUID(),
            turnId: match.turn.id,
            moves: [moveIn(match)],
          });
        } else await news;
        socket.off('match:update');
      }
      // A match can end just as the server goes down, and a person would then press Save again.
      for (; !gone; await sleep(500)) {
        const saved = await call('POST', `/exercises/${id}/reflection`, { text: 'I conceded too fast.' });
        if (!saved.error) return;
        if (!(saved.error instanceof Error))
          throw new Error(`${name} could not reflect: ${saved.error.message}`);
      }
    },
    vanish() {
      gone = true;
      clearInterval(beat);
      socket.close();
    },
  };
}
