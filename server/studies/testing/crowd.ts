import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pRetry from 'p-retry';
import { sensible } from '../../agents/testing/mocks.ts';
import { mockModel } from '../../testing/models.ts';
import { scratchFolder, spawnServer } from '../../testing/server.ts';
import { simulate, type Diary, type Wire } from '../simulate.ts';
import { launched, templateDesign } from './lab.ts';

const CROWD = 300;
/** Enough vanish in mid-match that, however they are assigned, some leave a partner behind. */
const FICKLE = { vanishes: 0.2 };
const RELIABLE = { declines: 0, careless: 0, vanishes: 0, slow: 0 };

/** The calls of a page that keeps trying while the server is down. With two tabs, it makes each change twice. */
function wireTo(server: { url: string }, studyId: string, tabs: number, onMove: () => void): Wire {
  const once = (path: string, body?: object, receipt?: string) =>
    pRetry(
      async () => {
        const response = await fetch(`${server.url}/api${path}`, {
          headers: {
            'content-type': 'application/json',
            ...(receipt && { cookie: `counteroffer_receipt=${receipt}` }),
          },
          ...(body && { method: 'POST', body: JSON.stringify(body) }),
        });
        return response.json();
      },
      { retries: 100, minTimeout: 500, maxTimeout: 2000, randomize: true },
    );
  const inEachTab = async (...call: Parameters<typeof once>) =>
    (await Promise.all(Array.from({ length: tabs }, () => once(...call)))).at(-1);
  return {
    enter: (arrival) => inEachTab(`/study-doors/${studyId}`, arrival),
    state: (receipt, wait) => once('/participation/state', { receipt, wait: wait * 2 }),
    next: (onward) => inEachTab('/participation/next', onward),
    confirm: (confirming) => inEachTab('/participation/confirm', confirming),
    return: (token, rid) => once('/participation/return', { token, rid }),
    note: (note) => inEachTab('/participation/move-note', note),
    view: (receipt, matchId) =>
      once(`/matches/${matchId}`, undefined, receipt).then((answer) => answer.match ?? answer),
    move: (receipt, matchId, turn) => inEachTab(`/matches/${matchId}/moves`, turn, receipt).finally(onMove),
  };
}

/**
 * Sends 300 simulated people at once through the 2 × 2 template on a built server, with a mock in the model's
 * place. Some drop out or use two tabs, the provider fails now and then, and the server is killed in mid-play.
 * It then recruits until every cell is full, and gives the diary of all who came. The server is left running.
 */
export async function runCrowd() {
  let faulty = true;
  const { agent, provider } = await mockModel(
    (request) =>
      faulty && request.index % 40 === 7
        ? { status: request.index % 80 === 7 ? 500 : 429 }
        : sensible(request),
    { price: { input: 1, output: 1 }, concurrency: 100 },
  );
  const dataDir = scratchFolder();
  const config = join(dataDir, 'config.json');
  writeFileSync(config, JSON.stringify({ agents: [agent] }));
  let running = await spawnServer(dataDir, '--config', config);
  const server = { url: running.url, dataDir };

  const file = templateDesign();
  file.factors[0].levels[1].set = { counterpart: 'mock' };
  file.match.rounds = 4;
  Object.assign(file, {
    budget: { usd: 100 },
    idleMinutes: 1,
    partnerAwaySeconds: 45,
    waitingRoom: { limitSeconds: 60, confirmSeconds: 45 },
  });
  const { id, path, study, researcher, now } = await launched(server, file);

  let moves = 0;
  let crash: Promise<void> | undefined;
  const onMove = () => {
    if (++moves !== CROWD) return;
    crash = running.kill().then(async () => {
      running = await spawnServer(dataDir, '--config', config);
      researcher.url = server.url = running.url;
    });
  };
  const diaries: Diary[] = [];
  const recruit = async (count: number, chances = {}) => {
    const numbers = Array.from({ length: count }, (_, index) => diaries.length + index);
    const come = (number: number) =>
      simulate(wireTo(server, id, number % 7 ? 1 : 2, onMove), study.check.design, number, { chances });
    diaries.push(...(await Promise.all(numbers.map(come))));
  };
  const lastScreen = async ({ receipt }: Diary) =>
    (await researcher.post('/participation/state', { receipt })).screen;

  await recruit(CROWD, FICKLE);
  await crash;
  faulty = false;
  // Asking for someone's screen would count as their being there, so this waits for the clocks instead.
  await sleep(65_000);
  for (
    let { turnsAway, target, completers } = await now();
    !turnsAway;
    { turnsAway, target, completers } = await now()
  )
    await recruit(Math.max(0, target - completers) + 4, RELIABLE);

  const endings = await Promise.all(diaries.map((diary) => diary.farewell ?? lastScreen(diary)));
  return {
    server,
    provider,
    researcher,
    id,
    path,
    study: await now(),
    diaries,
    endings,
    crashed: crash !== undefined,
  };
}
