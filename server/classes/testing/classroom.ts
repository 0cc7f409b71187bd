import { onTestFinished, vi } from 'vitest';
import { signedIn } from '../../testing/accounts.ts';
import { CAR, Client } from '../../testing/client.ts';

/** A class on this server, with its instructor. */
export async function openClass(server: { url: string; dataDir: string }) {
  const teacher = await signedIn(server, 'organiser');
  const { id, code } = await teacher.post('/classes', { name: 'Negotiation' });
  const path = `/classes/${id}`;

  async function join(name: string, more = {}) {
    const client = await Client.guest(teacher.url, 'Quiet Otter');
    const joined = await client.post(`/class-codes/${code}/join`, { name, ...more });
    const desk = () => client.get(`${path}/desk`);
    const tableId = () =>
      vi.waitUntil(async () => (await desk()).assignments[0].tries[0]?.matchId, { timeout: 20_000 });
    return Object.assign(client, { joined, desk, tableId });
  }

  async function add(plan = {}) {
    const made = await teacher.post(`${path}/exercises`, { title: 'Car', task: CAR, paceMs: 0, ...plan });
    const at = `/exercises/${made.exercise?.id}`;
    return { ...made, at, run: (command: string, body?: object) => teacher.post(`${at}/${command}`, body) };
  }

  const upload = (file: string, to = `${path}/roster`) =>
    fetch(`${teacher.url}/api${to}`, {
      method: 'POST',
      headers: { authorization: `Bearer ${teacher.token}` },
      body: file,
    }).then((response) => response.json());

  return {
    teacher,
    code,
    path,
    join,
    add,
    upload,
    async admitAll() {
      const { students } = await teacher.get(`${path}/students`);
      return teacher.post(`${path}/admissions`, { studentIds: students.map((student) => student.id) });
    },
    fill: (count: number) =>
      Promise.all(Array.from({ length: count }, (_, index) => join(`Pupil Number${index}`))),
    students: async () => (await teacher.get(`${path}/students`)).students,
    gradebook: (format: string) => teacher.get(`${path}/gradebook?format=${format}`),
  };
}

/** Two students' table, closed this far from the seller's limit to the buyer's. */
export async function closeAt(two: Client[], matchId: string, place: number) {
  const views = await Promise.all(two.map((client) => client.view(matchId)));
  const buyerAt = views.findIndex(({ you }) => you.role === 'buyer');
  const [high, low] = [views[buyerAt].you.limitCents, views[1 - buyerAt].you.limitCents];
  const priceCents = Math.round(low + place * (high - low));
  await two[buyerAt].move(matchId, { action: 'offer', priceCents, confirm: true });
  await two[1 - buyerAt].move(matchId, { action: 'accept' });
  return { buyer: two[buyerAt], seller: two[1 - buyerAt], priceCents, low, high };
}

/** Moves the server's clock on. Its timers stay real. */
export function skip(seconds: number) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + seconds * 1000, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
}
