import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { DATABASE_FILE } from '../db/database.ts';
import { signedIn } from '../testing/accounts.ts';
import { CAR, CAR_LIMITS, Client } from '../testing/client.ts';
import { serving } from './testing/command.ts';
import { gitUrl, install, packed, run } from './testing/install.ts';

const NPX = ['npx', '--no', '--', 'counteroffer'];
const filesIn = (folder: string) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();

/** The packages that the built code imports, in any command. */
function importedBy(root: string): string[] {
  const files = filesIn(join(root, 'dist')).filter(
    (file) => file.endsWith('.js') && !file.startsWith('client'),
  );
  const code = files.map((file) => readFileSync(join(root, 'dist', file), 'utf8')).join('\n');
  const names = code.match(
    /(?<=^(?:import|\})[^"\n]*?(?:from |(?<=import ))"|\bimport\(")(@[\w-]+\/)?\w[\w.:-]*/gm,
  );
  return [...new Set(names)].filter((name) => !isBuiltin(name));
}

test.each([
  ['npm pack', packed],
  ['a git URL', gitUrl],
])('installed from %s, npx counteroffer serves the game', { timeout: 900_000 }, async (_, source) => {
  const cwd = await install(await source());
  const [root, dataDir] = [join(cwd, 'node_modules', 'counteroffer'), join(cwd, 'data')];
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => /^(PATH|HOME)$/.test(name)));
  const npx = (...args: string[]) => run(cwd, [...NPX, ...args], env);

  for (const folder of ['prisma/migrations', 'scenarios'])
    expect(filesIn(join(root, folder))).toEqual(filesIn(folder));
  expect(filesIn(root)).toContain('.env.example');
  expect(importedBy(root)).toEqual(expect.arrayContaining(['express', 'uqr']));
  expect(importedBy(root).filter((name) => !(name in manifest.dependencies))).toEqual([]);

  const { url, printed } = await serving([], { cwd, env, command: NPX });
  const assets = (await (await fetch(url)).text()).match(/\/assets\/[^"]+/g);
  for (const asset of assets) expect((await fetch(url + asset)).status).toBe(200);

  const buyer = await Client.guest(url);
  const { match } = await buyer.start({ b1: 'me', s1: 'bot:linear' }, { limitsCents: CAR_LIMITS });
  await buyer.move(match.id, { text: 'I offer $9,000.' });
  await buyer.move(match.id, { action: 'accept', confirm: true });
  expect((await buyer.view(match.id)).outcome.status).toBe('agreed');
  expect((await fetch(`${url}/match/${match.id}/card.png`)).headers.get('content-type')).toBe('image/png');

  const organiser = await signedIn({ url, dataDir }, 'organiser');
  expect((await organiser.get('/study-templates')).templates[0].source).toBe(
    readFileSync('study-bot.example.yaml', 'utf8'),
  );
  expect((await organiser.get(`/scenario-file?task=${CAR}`)).yaml).toMatch(/^title: .*car/im);

  const workerData = { file: join(dataDir, DATABASE_FILE) };
  const worker = new Worker(join(root, 'dist', 'refit-worker.js'), { workerData });
  worker.postMessage('refit');
  expect(await once(worker, 'message')).toEqual([expect.any(Array)]);
  await worker.terminate();

  expect(await npx('doctor', '--port', new URL(url).port)).toContain('Nothing to mend.');
  expect(await npx('backup', 'monday')).toContain('Backed up');
  await npx('bench', '--self-play', 'bot:linear', '--tasks', CAR, '--out', 'run');
  expect(readdirSync(join(cwd, 'run'))).toContain('report.html');
  expect(printed.stderr).toBe('');
});
