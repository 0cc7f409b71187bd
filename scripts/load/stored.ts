import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { percentile } from './calls.ts';
import { fill } from './fill.ts';
import { getRoutes, timeGet } from './routes.ts';
import type { Seeded } from './seed.ts';
import { launch } from './server.ts';

const REPEATS = 5;
const GROWTH = { times: 2, ms: 5 };

async function measure(folder: string, matches: number) {
  const dataDir = join(folder, String(matches));
  const note = join(dataDir, 'seeded.json');
  if (!existsSync(note)) {
    if (existsSync(dataDir)) throw new Error(`${dataDir} was not filled to the end. Delete it first.`);
    writeFileSync(note, JSON.stringify(await fill(dataDir, matches)));
  }
  const { token, ids } = JSON.parse(readFileSync(note, 'utf8')) as Seeded;
  const server = await launch(dataDir);
  console.log(`${matches} matches: ready in ${Math.round(server.readyMs)} ms`);
  const routes = new Map<string, { status: number; bytes: number; ms: number; stallMs: number }>();
  for (const [route, path] of await getRoutes(server.url, ids)) {
    const get = () => timeGet({ url: server.url, token }, path);
    const { status, bytes } = await get();
    await server.gauges();
    const times = [];
    for (let repeat = 0; repeat < REPEATS; repeat++) times.push((await get()).ms);
    routes.set(route, {
      status,
      bytes,
      ms: percentile(times, 0.5),
      stallMs: (await server.gauges()).stallMs,
    });
  }
  await server.stop();
  return routes;
}

/** Times the start and every GET route, at a tenth of the size and at all of it. */
export async function stored(matches: number, folder: string): Promise<void> {
  const [tenth, full] = [await measure(folder, Math.round(matches / 10)), await measure(folder, matches)];
  const rows = [...full].map(([route, { status, bytes, ms, stallMs }]) => {
    const before = tenth.get(route)?.ms ?? 0;
    const grows = ms > before * GROWTH.times && ms > before + GROWTH.ms ? 'GROWS' : '';
    return [route, { status, 'ms at a tenth': before, ms, 'longest stall ms': stallMs, bytes, grows }];
  });
  console.table(Object.fromEntries(rows));
}
