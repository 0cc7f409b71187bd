// `npm run fixture` makes this release's fixture. Once a release is out, its fixture is never made again.
import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../../../package.json' with { type: 'json' };
import type { MatchEvent } from '../../../shared/engine/state.ts';
import { secretInFolder } from '../../accounts/session-secret.ts';
import { signUp } from '../../accounts/testing/sign-up.ts';
import { sensible } from '../../agents/testing/mocks.ts';
import { counteroffer } from '../../testing/cli.ts';
import { PACKAGE_ROOT } from '../../package-root.ts';
import { refitter } from '../../ratings/testing/ranked.ts';
import { Client } from '../../testing/client.ts';
import { mockModel } from '../../testing/models.ts';
import { scratchFolder, serve } from '../../testing/server.ts';
import { runSql } from '../../testing/stored.ts';
import { readBack, saveFixture } from './fixture.ts';
import { research, teach } from './organise.ts';
import { accepted, goShopping, leaveInPlay, organiseEvents, playAlone, playTogether } from './play.ts';

const ONLY_POSTGRES = 'processes use it to work together, on PostgreSQL alone';
const MAY_BE_EMPTY = {
  AuthVerification: 'better-auth asks for it, and no route writes to it',
  PendingErasure: 'a row lasts only while an account is being deleted',
  Lease: ONLY_POSTGRES,
  Notice: ONLY_POSTGRES,
  Presence: ONLY_POSTGRES,
  RateCount: ONLY_POSTGRES,
  Secret: ONLY_POSTGRES,
  SocketAttachment: ONLY_POSTGRES,
};

const EVENTS: Record<MatchEvent['type'], true> = {
  joined: true,
  moved: true,
  left: true,
  said: true,
  delegated: true,
  proposed: true,
  reclaimed: true,
  revealed: true,
  moderated: true,
  paused: true,
  extended: true,
  'time-called': true,
  resumed: true,
  voided: true,
};

function negotiatesAndCoaches(request) {
  if (!request.system.includes('You coach a student')) return sensible(request);
  const { move, mark } = JSON.parse(/^\{.*\}$/m.exec(request.last)[0]);
  return JSON.stringify({
    comments: [{ move, mark, comment: 'Give a reason.', rewrite: 'It needs tyres.' }],
  });
}

async function publishRun(dataDir: string): Promise<void> {
  const cwd = scratchFolder();
  const bench = 'bench --self-play bot:linear --baselines none --out run'.split(' ');
  for (const args of [bench, ['publish', 'run', '--data-dir', dataDir]])
    expect(await counteroffer(args, { cwd })).toMatchObject({ code: 0 });
}

function expectEveryKindOfRecord(dataDir: string): void {
  const empty = runSql(dataDir, "SELECT name FROM sqlite_schema WHERE type = 'table'")
    .map(({ name }) => name)
    .filter((name) => runSql(dataDir, `SELECT 1 FROM "${name}" LIMIT 1`).length === 0);
  expect(empty.filter((name) => !(name in MAY_BE_EMPTY))).toEqual([]);
  const types = new Set(runSql(dataDir, 'SELECT body FROM "Event"').map(({ body }) => JSON.parse(body).type));
  expect(Object.keys(EVENTS).filter((type) => !types.has(type))).toEqual([]);
}

test(`the fixture of release ${manifest.version} holds every kind of record`, async () => {
  const { agent } = await mockModel(negotiatesAndCoaches, { price: { input: 1, output: 2 } });
  const server = await serve({ config: { agents: [agent] } });
  const { dataDir } = server;
  const username = 'player';
  const player = await signUp(new Client(server.url), username);
  await accepted(player.post('/me/agents', { name: 'Remote agent' }));
  const [matchIds, classroom, study, tournament] = await Promise.all([
    playAlone(player),
    teach(server, username),
    research(server),
    organiseEvents(server),
    playTogether(server),
    goShopping(player),
    publishRun(dataDir),
  ]);
  const inPlay = await leaveInPlay(player);
  await (
    await refitter(dataDir)
  )();
  await server.close();
  expectEveryKindOfRecord(dataDir);

  // A copy with no free pages, which could hold what was deleted.
  const file = join(scratchFolder(), 'copy.db');
  runSql(dataDir, 'VACUUM INTO ?', file);
  const database = readFileSync(file);
  for (const text of [tmpdir(), PACKAGE_ROOT, secretInFolder(dataDir)])
    expect(database.includes(text), text).toBe(false);

  // The answers come from a restarted server without the mock, as they will in the test.
  const places = { matchIds, classroom, study, tournament };
  const madeAt = Date.now();
  player.url = (await serve({ dataDir })).url;
  const answers = await readBack(player, places);
  expect(JSON.stringify(answers)).not.toContain('"error"');
  const [{ matches }] = runSql(dataDir, 'SELECT count(*) AS matches FROM "Match"');
  saveFixture(manifest.version, database, { madeAt, username, matches, inPlay, places, answers });
});
