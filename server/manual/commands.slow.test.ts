import { spawn } from 'node:child_process';
import { copyFileSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PASSWORD, signUp } from '../accounts/testing/sign-up.ts';
import { serving } from '../operating/testing/command.ts';
import { rowsXml, workbook } from '../tables/testing/workbook.ts';
import { signedIn } from '../testing/accounts.ts';
import { CLI, counteroffer, outputOf } from '../testing/cli.ts';
import { Client } from '../testing/client.ts';
import { mockModel } from '../testing/models.ts';
import { scratchFolder } from '../testing/server.ts';
import { commandsIn, PAGES } from './testing/manual.ts';

const NOT_RUN: [command: RegExp, reason: string][] = [
  [/^docker /, 'needs Docker'],
  [/^npm (ci|install|test|run)/, 'installs, builds or tests the checkout'],
  [/^npx tsx scripts\//, 'a long measurement, run in the checkout'],
  [/^(pg_|export )|copy-to-postgres| &$/, 'needs PostgreSQL, as in `npm run test:postgres`'],
];

const isRun = (command: string) => !NOT_RUN.some(([pattern]) => pattern.test(command));

const plainly = (command: string) =>
  command
    .replace(/^(npx counteroffer|node dist\/cli\.js)/, 'counteroffer')
    .replace(/^npm start --/, 'counteroffer serve');

/** Long runs are cut short, and servers are kept off the network. */
const modestly = (command: string) =>
  command
    .replace(/--(repeats|runs) \d+/, '--$1 2')
    .replace('study pilot', '$& --participants 8')
    .replace('0.0.0.0', '127.0.0.1');

const GOODS = [
  ['sku', 'name', 'category', 'price'],
  ['P1', 'Pen', 'Office', 2],
];

/** A folder with the examples, and with the files that the manual takes its reader to have. */
function readersFolder(): string {
  const cwd = scratchFolder();
  for (const file of readdirSync('.').filter((name) => name.endsWith('.example.yaml')))
    copyFileSync(file, join(cwd, file));
  writeFileSync(join(cwd, 'counteroffer.yaml'), 'spending: { playerDailyUsd: 5 }');
  writeFileSync(join(cwd, 'goods.csv'), GOODS.join('\n'));
  writeFileSync(join(cwd, 'goods.xlsx'), workbook({ Goods: rowsXml(GOODS) }));
  return cwd;
}

const SHELL = `counteroffer() { "$NODE" "$CLI" "$@"; }; curl() { command curl --fail-with-body "$@"; }`;

test.for(PAGES.filter((page) => commandsIn(page).some(isRun)))('the commands in %s run', async (page) => {
  const commands = commandsIn(page).filter(isRun).map(plainly).map(modestly);
  const cwd = readersFolder();
  const { provider } = await mockModel();
  const env = { OPENAI_API_KEY: 'mock', OPENAI_BASE_URL: provider.urls.openai };
  let [host, TOKEN] = ['', ''];
  if (commands.some((command) => /^curl|--data-dir/.test(command))) {
    const { url } = await serving([], { cwd });
    host = new URL(url).host;
    for (const username of ['reader', 'forgetful']) await signUp(new Client(url), username);
    TOKEN = (await signedIn({ url, dataDir: join(cwd, 'data') }, 'organiser')).token;
  }

  const serves = (command: string) => /^counteroffer( serve|$)/.test(command);
  for (const command of commands.filter(serves)) {
    const server = await serving([], {
      cwd: readersFolder(),
      command: [process.execPath, CLI, ...command.split(' ').slice(1)],
    });
    expect((await fetch(`${server.url}/healthz`)).status, command).toBe(200);
    await server.stop();
  }
  for (const command of commands.filter((shown) => !serves(shown))) {
    const filled = command
      .replace(/(localhost|127\.0\.0\.1):3000/, host)
      .replace('USERNAME', command.startsWith('curl') ? 'reader' : 'forgetful')
      .replace('PASSWORD', PASSWORD)
      .replace('counteroffer doctor', `$& --port ${host.split(':')[1] ?? 0}`);
    const ran = await outputOf(
      spawn('sh', ['-c', `${SHELL}; ${filled}`], {
        cwd,
        env: {
          PATH: process.env.PATH,
          NODE: process.execPath,
          CLI,
          TOKEN,
          ...(page === 'docs/benchmark.md' && env),
        },
      }),
    );
    expect(ran.code, `${command}\n${ran.stdout}${ran.stderr}`).toBe(0);
  }
});

test('a command that is not run has flags that --help lists, or a script that exists', async () => {
  for (const command of PAGES.flatMap(commandsIn).filter((shown) => !isRun(shown))) {
    const script = /scripts\/\S+/.exec(command)?.[0];
    expect(!script || existsSync(script), command).toBe(true);
    const [, name, rest] = /(?:^| )counteroffer (?!counteroffer)([a-z-]+)(.*)/.exec(command) ?? [];
    if (!name) continue;
    const { stdout } = await counteroffer([name, '--help']);
    for (const word of [`counteroffer ${name}`, ...(rest.match(/--[a-z-]+/g) ?? [])])
      expect(stdout, command).toContain(`${word} `);
  }
});
