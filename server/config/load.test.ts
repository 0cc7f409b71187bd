import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { UserError } from '../user-error.ts';
import { loadConfig } from './load.ts';

const folder = mkdtempSync(join(tmpdir(), 'counteroffer-config-'));
afterAll(() => rmSync(folder, { recursive: true }));
const file = join(folder, 'c.yaml');

function load(content: string | Buffer) {
  writeFileSync(file, content);
  return loadConfig(file);
}

function mistakeIn(content: string | Buffer): string {
  try {
    load(content);
  } catch (error) {
    if (error instanceof UserError) return error.message.replace(file, 'c.yaml');
  }
  return 'no UserError';
}

const AGENT = 'agents:\n  - id: local\n    provider: openai\n    model: café\n';
const agents = [{ id: 'local', provider: 'openai', model: 'café' }];

test('with no file, an empty one or empty headings, the caps are on', () => {
  const defaults = loadConfig(undefined);
  expect(defaults.spending).toMatchObject({ playerDailyUsd: 5, guestsDailyUsd: 25 });
  expect(load('# nothing\n')).toEqual(defaults);
  expect(load('agents:\nspending:\n')).toEqual(defaults);
  expect(load('spending: { playerDailyUsd: 1 }').spending).toEqual({
    ...defaults.spending,
    playerDailyUsd: 1,
  });
});

test.each([
  ['YAML', AGENT],
  ['JSON indented with tabs', JSON.stringify({ agents }, null, '\t')],
  ['a byte-order mark and CRLF', `\ufeff${AGENT.replaceAll('\n', '\r\n')}`],
  ['CR line ends after a comment', `# Mine\n${AGENT}`.replaceAll('\n', '\r')],
  ['a keyword in capitals', AGENT.replace('openai', 'OpenAI')],
  ['no-break spaces', AGENT.replaceAll(' ', '\u00a0')],
  ['a Markdown fence', `\n\`\`\`yaml\n${AGENT}\`\`\`\n`],
  ['a --- before and after', `---\n${AGENT}---\n`],
  ['a last Ctrl-Z', `${AGENT}\x1a`],
  ['UTF-16LE', Buffer.from(`\ufeff${AGENT}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(`\ufeff${AGENT}`, 'utf16le').swap16()],
])('%s is read', (_, content) => {
  expect(load(content).agents).toEqual(agents);
});

test('quoted numbers and spelt-out switches are read where a number or a switch is wanted, and only there', () => {
  const more = '    name: "007"\n    description: no\n    temperature: "0.5"\n    guards: { words: No }\n';
  expect(load(`${AGENT}${more}presets: off\nshop: { rounds: '7' }`)).toMatchObject({
    agents: [{ name: '007', description: 'no', temperature: 0.5, guards: { words: false } }],
    presets: false,
    shop: { rounds: 7 },
  });
});

test('the example file is valid', () => {
  expect(loadConfig('counteroffer.example.yaml').agents.length).toBeGreaterThan(0);
});

test.each([
  [`${AGENT}    baseURL: x`, 'line 5: agents[0].baseURL is not a setting; did you mean baseUrl?'],
  [AGENT.replace('model', 'modle'), 'line 4: agents[0].modle is not a setting; did you mean model?'],
  [AGENT.replace('    model: café\n', ''), 'line 2: agents[0].model is missing.'],
  [AGENT.replace('openai', 'gemini'), 'line 3: agents[0].provider must be one of openai, anthropic.'],
  [`${AGENT}    temperature: 9`, 'line 5: agents[0].temperature must be at most 2.'],
  [`${AGENT}    baseUrl: localhost:8000`, 'line 5: agents[0].baseUrl must be an http or https address.'],
  [
    `${AGENT}    guards:\n      shedule: false`,
    'line 6: agents[0].guards.shedule is not a setting; did you mean schedule?',
  ],
  [`${AGENT}    guards:\n      words: never`, 'line 6: agents[0].guards.words must be true or false.'],
  [`${AGENT}    extraBody: { max_tokens: 9 }`, 'line 5: agents[0].extraBody cannot set'],
  [`${AGENT}    voiceFor: linear`, 'line 5: agents[0].voiceFor must be one of bot:'],
  [AGENT.replace('local', 'bot:mine'), 'line 2: agents[0].id cannot be'],
  [AGENT + AGENT.replace('agents:\n', ''), 'line 5: agents[1].id is used twice.'],
  [
    'presets:\n  gpt-6-lunar: false',
    'line 2: presets["gpt-6-lunar"] is not a setting; did you mean gpt-6-luna?',
  ],
  ['spending:\n  playerDailyUsd: $5', 'line 2: spending.playerDailyUsd must be a number.'],
  ['spending:\n  playerDailyUsd: "1.200"', 'line 2: spending.playerDailyUsd must be a number.'],
  ['shop:\n  rounds: ""', 'line 2: shop.rounds must be a number.'],
  ['shop:\n  rounds: "99"', 'line 2: shop.rounds must be at most 30.'],
  ['```yaml\nshop:\n  round: 7\n```', 'line 3: shop.round is not a setting; did you mean rounds?'],
  ['- id: local', 'line 1: the file must be'],
  ['agents:\n\t- id: local', 'line 2: this is not valid YAML or JSON (Tabs are not allowed as indentation).'],
  [`${AGENT}    model: twice`, 'line 5: this is not valid YAML or JSON (Map keys must be unique).'],
  [Buffer.from(AGENT, 'latin1'), 'line 4: this holds a character that could not be read'],
  [Buffer.from(AGENT, 'utf16le'), 'line 1: this holds a character that could not be read'],
])('mistake %# is named with its line', (content, message) => {
  expect(mistakeIn(content)).toContain(`c.yaml, ${message}`);
});

test.each([
  'apiKeyEnv: sk-proj-SECRET',
  'apiKeyEnv: gsk_SECRET0123456789abcdefghij',
  'apiKey: sk-SECRET',
  'sk-SECRET: true',
  'baseUrl: https://me:SECRET@example.com/v1',
  'baseUrl: https://example.com/v1?key=SECRET',
  'reasoningEffort: SECRET',
  'apiKeyEnv: "SECRET',
  'apiKeyEnv: "\\SECRET"',
  'apiKeyEnv: *SECRET',
  'apiKeyEnv: !SECRET x',
  'apiKeyEnv: |SECRET',
  'apiKeyEnv: "x" SECRET',
])('a key is never echoed from %j', (line) => {
  expect(mistakeIn(`${AGENT}    ${line}`)).toMatch(/^c\.yaml(?!.*SECRET)[^\n]*$/);
});

test('a file that is not there is named', () => {
  expect(() => loadConfig(join(folder, 'other.yaml'))).toThrow(/other\.yaml: there is no such file/);
});
