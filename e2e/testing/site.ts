import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { signedIn } from './accounts.ts';
import { CAR, closeTheDeal, sitDown } from './table.ts';

type Server = { url: string; dataDir: string };

/** These send an admin elsewhere. */
const FOR_STRANGERS = ['/sign-in', '/sign-up', '/first-admin', '/invite/:code', '/join/:code'];

/** The pattern of every page that the client has. */
async function allRoutes(): Promise<string[]> {
  const lists = readdirSync('client')
    .map((feature) => `client/${feature}/pages.ts`)
    .filter((list) => existsSync(list));
  const modules = await Promise.all(lists.map((list) => import(`../../${list}`)));
  return ['/', '/match/:id', ...modules.flatMap(({ PAGES }) => PAGES.map(({ path }) => path))];
}

/**
 * Makes this browser an admin's, with one of everything. Gives every route's address, and who should visit it.
 * The first admin's link works only on a server that has none, which is `unclaimed`.
 */
export async function populate(page: Page, server: Server, unclaimed: Server) {
  const admin = await signedIn(page, server, 'admin', 'Wilhelmina Featherstonehaugh');
  async function post(path: string, data: object = {}) {
    const answer = await (await page.request.post(`/api${path}`, { data })).json();
    expect(answer.error, path).toBeUndefined();
    return answer;
  }

  const entrants = ['bot:linear', 'bot:boulware', 'bot:tactician'];
  const cup = { name: 'Friday cup', entrants, scenarios: ['used-car'], paceSeconds: 0 };
  const { tournament } = await post('/tournaments', cup);
  await post(`/tournaments/${tournament.id}/start`);
  const classroom = await post('/classes', { name: 'Negotiation 610' });
  const plan = await post(`/classes/${classroom.id}/exercises`, { title: 'Car', task: CAR.task, paceMs: 0 });
  const { exercise } = await post(`/exercises/${plan.exercise.id}/rehearse`);
  const source = readFileSync('study.example.yaml', 'utf8').replace(/^contact:.*/m, 'contact: The lab');
  const { study } = await post('/studies', { source });
  await post(`/studies/${study.id}/launch`);
  const [scenario] = (await post('/scenarios', readFileSync('scenario.example.yaml'))).scenarios;
  const { trip } = await post('/shop/trips', { goal: 'two snapbacks under $120', paceMs: 0 });
  const { match } = await sitDown(page, { ranked: true });
  await closeTheDeal(page);
  const { invites } = await post('/matches', { ...CAR, seats: { b1: 'me', s1: 'invite' } });

  const addresses = {
    '/first-admin': unclaimed.url + readFileSync(`${unclaimed.dataDir}/first-admin-link`, 'utf8'),
    '/match/:id': `/match/${match.id}`,
    '/match/:id/replay': `/match/${match.id}/replay`,
    '/match/:id/review': `/match/${match.id}/review`,
    '/invite/:code': `/invite/${invites.s1}`,
    '/players/:id': `/players/${admin.id}`,
    '/shop/:id': `/shop/${trip.id}`,
    '/tournaments/:id': `/tournaments/${tournament.id}`,
    '/scenarios/:id': `/scenarios/${scenario.id}`,
    '/scenarios/:id/edit': `/scenarios/${scenario.id}/edit`,
    '/join/:code': `/join/${classroom.code}`,
    '/classes/:id': `/classes/${classroom.id}`,
    '/classes/:id/projector': `/classes/${classroom.id}/projector`,
    '/exercises/:id': `/exercises/${exercise.id}`,
    '/exercises/:id/debrief': `/exercises/${exercise.id}/debrief`,
    '/studies/:id': `/studies/${study.id}`,
    '/s/:id/:recruiter': study.links[0].path,
    '/s/:id/return': `/s/${study.id}/return`,
  };
  return (await allRoutes()).map((route) => {
    const address = addresses[route] ?? (route.includes(':') ? undefined : route);
    if (!address) throw new Error(`Give ${route} an address in e2e/testing/site.ts, so that it is audited.`);
    return { address, forStrangers: FOR_STRANGERS.includes(route) };
  });
}
