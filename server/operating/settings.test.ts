import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'dotenv';
import { expect, test } from 'vitest';
import { AgentConfig } from '../config/agent-schema.ts';
import { Config } from '../config/schema.ts';
import { scratchFolder } from '../testing/server.ts';
import { Environment, environmentWarnings, readEnvironment } from './environment.ts';
import { counteroffer } from '../testing/cli.ts';
import { serving } from './testing/command.ts';

const read = (file: string) => readFileSync(file, 'utf8');
const undocumented = (names: string[], file = 'docs/settings.md') =>
  names.filter((name) => !read(file).includes(`\`${name}\``));
const VARIABLES = Object.keys(Environment.shape);

test('the manual has every flag, variable and field', async () => {
  const helps = await Promise.all(
    ['serve', 'doctor', 'backup'].map((command) => counteroffer([command, '--help'])),
  );
  const flags = helps.flatMap(({ stdout }) => stdout.match(/(?<=^ {2})--[\w-]+/gm));
  const { spending, shop, personas } = Config.shape;
  const fields = [Config, spending.out, shop.out, personas.out.element].flatMap(({ shape }) =>
    Object.keys(shape),
  );
  expect(undocumented([...flags, ...VARIABLES, ...fields])).toEqual([]);
  expect(undocumented(Object.keys(AgentConfig.shape), 'docs/models.md')).toEqual([]);
});

test('.env.example has every variable that the server reads, and sets none', () => {
  const source = readdirSync('server', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts') && !/\.test\.|testing|generated/.test(file))
    .map((file) => read(join('server', file)));
  expect(VARIABLES).toEqual(expect.arrayContaining(source.join().match(/(?<=\benv\.|Env: ')[A-Z_]{4,}/g)));
  expect(parse(read('.env.example'))).toEqual(Object.fromEntries(VARIABLES.map((name) => [name, ''])));
});

test.each(['utf8', 'utf16le'])(
  '.env is read as Windows saves it in %s, and the environment wins',
  async (encoding) => {
    const [cwd, token] = [scratchFolder(), 'a-token-that-is-long-enough#for-metrics'];
    const text = `\ufeffCOUNTEROFFER_METRICS_TOKEN="${token}"\r\nDATABASE_URL=\r\nCOUNTEROFFER_PROXIES=bad\r\n`;
    writeFileSync(join(cwd, '.env'), text, encoding);
    const { url } = await serving([], { cwd, env: { COUNTEROFFER_PROXIES: '0' } });
    expect((await fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${token}` } })).status).toBe(
      200,
    );
  },
);

test.each([
  ['COUNTEROFFER_PROXIES', 'hunter2'],
  ['COUNTEROFFER_HOSTS', 'https://hunter2.example'],
  ['COUNTEROFFER_SESSION_SECRET', 'hunter2'],
  ['OPENAI_BASE_URL', 'hunter2'],
  ['DATABASE_URL', 'postgress://me:hunter2@db/play'],
])('a bad %s is named, and not repeated', (name, value) => {
  expect(() => readEnvironment({ [name]: value })).toThrow(new RegExp(`^${name} must (?!.*hunter2).*$`));
});

test('a bad variable stops the start with one line', async () => {
  const { code, stderr } = await counteroffer(['--port', '0'], { env: { COUNTEROFFER_PROXIES: 'yes' } });
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^error: COUNTEROFFER_PROXIES must .*\n$/)]);
});

test('an empty host does not come to mean every address', async () => {
  const { code, stderr } = await counteroffer(['serve', '--port', '0', '--host', '']);
  expect([code, stderr]).toEqual([1, expect.stringContaining('It is empty.')]);
});

test('what would be passed over in silence gets a warning', () => {
  expect(
    environmentWarnings({ COUNTEROFFER_PROXY: '1', DATABASE_URL: 'file:./dev.db', COUNTEROFFER_KEY: 'k' }),
  ).toEqual([
    'COUNTEROFFER_PROXY is not a setting. Did you mean COUNTEROFFER_PROXIES?',
    expect.stringContaining('SQLite is used'),
  ]);
});
