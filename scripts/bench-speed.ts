// Measures the built `bench`: `tsx scripts/bench-speed.ts [bots] [repeats] [model]`, or all three.
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startFakeProvider, type Mock } from '../server/agents/testing/fake-provider.ts';
import { sensible } from '../server/agents/testing/mocks.ts';
import { configIn, recordsIn, start } from '../server/bench/testing/cli.ts';

const REPLY_MS = 200;
const PRINT_USAGE =
  'data:text/javascript,process.on("exit",()=>console.log(JSON.stringify(process.resourceUsage())))';

const folder = mkdtempSync(join(tmpdir(), 'counteroffer-speed-'));
const out = join(folder, 'run');
const rounded = (value: number) => Number(value.toFixed(2));

async function timed(...flags: string[]) {
  rmSync(out, { recursive: true, force: true });
  const began = performance.now();
  const { code, stdout, stderr } = await start(['bench', ...flags, '--out', out], {
    nodeFlags: ['--import', PRINT_USAGE],
  }).ended;
  if (code !== 0) throw new Error(stderr);
  const usage = JSON.parse(stdout.trim().split('\n').at(-1) ?? '') as NodeJS.ResourceUsage;
  return {
    'wall s': rounded((performance.now() - began) / 1000),
    'CPU s': rounded((usage.userCPUTime + usage.systemCPUTime) / 1e6),
    'peak MB': Math.round((usage.maxRSS * 1024) / 1e6),
    'report MB': rounded(statSync(join(out, 'report.html')).size / 1e6),
  };
}

async function medianOfFive(...flags: string[]) {
  const runs = [];
  for (let run = 0; run < 5; run++) runs.push(await timed(...flags));
  return runs.sort((a, b) => a['wall s'] - b['wall s'])[2];
}

const agreesInRoundFive: Mock = ({ system, last }) => {
  const [role, opening] = /^You are buyer/m.test(system) ? ['BUYER', 90] : ['SELLER', 110];
  return `### ${role}_PRICE($${/\bRound [1-4]\b/.test(last) ? opening : 100}) ###`;
};

/** The limit allows no less than all calls with every place taken, nor less than the longest match on its own. */
async function withModel(reply: Mock, concurrency: number) {
  const fake = await startFakeProvider({ reply, delayMs: REPLY_MS });
  const config = configIn(folder, [{ id: 'mock', baseUrl: fake.urls.openai, concurrency }]);
  const run = await timed('--self-play', 'mock', '--config', config);
  await fake.close();
  const longest = Math.max(...recordsIn(out).map(({ outcome }) => 2 * outcome.rounds));
  const least = (Math.max(fake.requests.length / concurrency, longest) * REPLY_MS) / 1000;
  return {
    ...run,
    calls: fake.requests.length,
    'most at once': fake.peak,
    'least s': rounded(least),
    ratio: rounded(run['wall s'] / least),
  };
}

const SCENARIOS: Record<string, () => Promise<object>> = {
  bots: async () => ({ '111 tasks': await medianOfFive('--self-play', 'bot:linear') }),
  repeats: async () => ({ '100 repeats': await timed('--self-play', 'bot:linear', '--repeats', '100') }),
  model: async () => ({
    'equal lengths, 8 at once': await withModel(agreesInRoundFive, 8),
    'equal lengths, 32 at once': await withModel(agreesInRoundFive, 32),
    'mixed lengths, 8 at once': await withModel(sensible, 8),
    'mixed lengths, 32 at once': await withModel(sensible, 32),
  }),
};

const wanted = process.argv.slice(2);
for (const [name, scenario] of Object.entries(SCENARIOS)) {
  if (wanted.length === 0 || wanted.includes(name)) console.table(await scenario());
}
rmSync(folder, { recursive: true });
