import pLimit from 'p-limit';
import { plantPlayer } from '../../server/accounts/testing/plant.ts';
import { call, CAR, guest, HEADERS, playOut, startMatch, type Caller } from './calls.ts';

const AT_ONCE = 20;
const BOTS = ['bot:conceder', 'bot:linear', 'bot:tit-for-tat', 'bot:boulware', 'bot:tactician'];

export type Made<Name extends string> = Record<Name, { id: string }>;

const times = (count: number, work: (index: number) => Promise<unknown>) =>
  pLimit(AT_ONCE).map(Array(count).keys(), work);

/** A study in which each participant has consented and played one offer to its end. */
export async function seedStudy(admin: Caller, participants: number): Promise<string> {
  const limits = { buyerLimitCents: 50_000, sellerLimitCents: 30_000, askingCents: 54_000 };
  const source = JSON.stringify({
    title: 'Load',
    contact: 'The lab',
    seed: 1,
    target: participants + 1,
    recruiters: { prolific: {} },
    pay: { bonus: { from: 'share', centsPerUnit: 1, capCents: 500 } },
    match: { task: CAR, ...limits, counterpart: 'bot:conceder', side: 'buyer', firstMover: 'buyer' },
    steps: [
      { id: 'consent', kind: 'consent', text: 'Will you take part?' },
      { id: 'match', kind: 'match' },
    ],
  });
  const { id } = (await call<Made<'study'>>(admin, '/studies', { source })).study;
  await call(admin, `/studies/${id}/launch`, {});
  const { url } = admin;
  await times(participants, async (index) => {
    const arrival = { recruiter: 'prolific', query: { PROLIFIC_PID: String(index).padStart(24, 'a') } };
    type Shown = { receipt: string; at: string; screen: { matchId?: string } };
    let shown = await call<Shown>({ url }, `/study-doors/${id}`, arrival);
    const { receipt } = shown;
    for (let step = 0; step < 2; step++)
      shown = await call<Shown>({ url }, '/participation/next', { receipt, at: shown.at, agrees: true });
    const headers = { ...HEADERS, cookie: `counteroffer_receipt=${receipt}` };
    const path = `${url}/api/matches/${shown.screen.matchId}`;
    const { match } = (await (await fetch(path, { headers })).json()) as { match: { turn: { id: string } } };
    const turn = { key: 'only', turnId: match.turn.id, moves: [{ text: 'No, thank you.', action: 'quit' }] };
    const moved = await fetch(`${path}/moves`, { method: 'POST', headers, body: JSON.stringify(turn) });
    const answer = await moved.text();
    if (!moved.ok) throw new Error(answer);
  });
  return id;
}

export async function startTournament(admin: Caller, plan: object = {}): Promise<string> {
  const made = await call<Made<'tournament'>>(admin, '/tournaments', {
    name: 'Cup',
    entrants: BOTS,
    ...plan,
  });
  await call(admin, `/tournaments/${made.tournament.id}/start`, {});
  return made.tournament.id;
}

async function seedClass(admin: Caller, students: number) {
  const { id, code } = await call<{ id: string; code: string }>(admin, '/classes', { name: 'Negotiation' });
  await times(students, async (index) =>
    call(await guest(admin.url), `/class-codes/${code}/join`, { name: `Pupil Number${index}` }),
  );
  const plan = { title: 'Car', task: CAR, paceMs: 0 };
  const { exercise } = await call<Made<'exercise'>>(admin, `/classes/${id}/exercises`, plan);
  for (const command of ['start', 'end']) await call(admin, `/exercises/${exercise.id}/${command}`, {});
  return { classes: id, 'class-codes': code, exercises: exercise.id };
}

/** One of each thing, made through the API. `ids` gives the id for each first part of a path. */
export async function seed(
  { url, dataDir }: { url: string; dataDir: string },
  students: number,
  participants: number,
) {
  const { id, token } = plantPlayer(dataDir, 'Admin', 'admin');
  const admin = { url, token };
  const match = await startMatch(admin, { task: CAR, seats: { b1: 'me', s1: 'bot:linear' } });
  await playOut(admin, match);
  await playOut(admin, await startMatch(admin, { ranked: true }));
  const study = await seedStudy(admin, participants);
  const ids = {
    ...(await seedClass(admin, students)),
    players: id,
    matches: match.id,
    studies: study,
    'study-doors': study,
    tournaments: await startTournament(admin, { scenarios: ['used-car'], paceSeconds: 0 }),
  };
  return { token, ids };
}

export type Seeded = Awaited<ReturnType<typeof seed>>;
