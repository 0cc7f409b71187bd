import { expect, test } from '@playwright/test';
import { madeUpName, scriptedStudent } from '../server/classes/testing/crowd.ts';
import { signedIn } from './testing/accounts.ts';
import { startServer } from './testing/server.ts';
import { button } from './testing/table.ts';

const STUDENTS = 300;
const THINK_MS = 3000;

const at = (fraction: number, values: number[]) =>
  Math.round(values.toSorted((a, b) => a - b)[Math.floor(fraction * (values.length - 1))] ?? 0);

// It prints its times and asserts none, since they depend on the machine.
test('the dashboard follows 300 students', async ({ page }) => {
  const server = await startServer([]);
  const figures: Record<string, number> = {};
  async function timed<T>(name: string, job: () => Promise<T>): Promise<T> {
    const start = performance.now();
    const value = await job();
    figures[name] = Math.round(performance.now() - start);
    return value;
  }
  const post = async (path: string, data?: object) =>
    (await page.request.post(`${server.url}/api${path}`, { data })).json();
  await signedIn(page, server, 'organiser');
  const { id, code } = await post('/classes', { name: 'Lecture hall' });
  const { exercise } = await post(`/classes/${id}/exercises`, { title: 'Car', task: '1b1p1s/used-car' });
  const crowd = await timed('all joined, ms', () =>
    Promise.all(
      Array.from({ length: STUDENTS }, (_, index) =>
        scriptedStudent(server.url, code, madeUpName(index), THINK_MS),
      ),
    ),
  );
  try {
    await timed('paired, ms', () => post(`/exercises/${exercise.id}/start`));
    await page.goto(`${server.url}/exercises/${exercise.id}`);
    await expect(page.locator('.class-tile')).toHaveCount(STUDENTS / 2);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
    const busy = async () =>
      (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')!
        .value;
    const before = await busy();
    await timed('played, ms', () => Promise.all(crowd.map((student) => student.play())));
    await expect(page.getByText('150 of 150 tables finished')).toBeVisible();
    const fetches = await page.evaluate(
      (path) =>
        performance
          .getEntriesByType('resource')
          .flatMap(({ name, duration }) => (name.endsWith(path) ? duration : [])),
      `/api/exercises/${exercise.id}`,
    );
    figures.refreshes = fetches.length;
    figures["the page's CPU for each, ms"] = Math.round((((await busy()) - before) * 1000) / fetches.length);
    figures['median wait for one, ms'] = at(0.5, fetches);
    figures['95th percentile, ms'] = at(0.95, fetches);

    await post(`/exercises/${exercise.id}/end`);
    await timed('debrief drawn, ms', async () => {
      await page.getByRole('link', { name: 'Debrief' }).click();
      await expect(page.locator('.pickable')).toHaveCount(STUDENTS / 2);
    });
    await button(page, 'Reveal the limits').click();
    await expect(page.locator('.dot-chart .zone')).toBeVisible();
    console.table(figures);
  } finally {
    for (const student of crowd) student.vanish();
    await server.stop();
  }
});
