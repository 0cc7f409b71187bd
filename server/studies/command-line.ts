import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { Refusal } from '../../shared/protocol/refusal.ts';
import type { Pilot, Study, StudyCheck } from '../../shared/protocol/studies.ts';
import { formatPay } from '../../shared/studies/pay.ts';
import { hashOf } from '../accounts/players.ts';
import { createAgents } from '../agents/registry.ts';
import { counted, dollars, whole } from '../bench/format.ts';
import { faultLog } from '../cli/fault-log.ts';
import { loadConfig } from '../config/load.ts';
import { openDatabase } from '../db/database.ts';
import { newId, newSecret } from '../ids.ts';
import { startServer } from '../server.ts';
import { UserError } from '../user-error.ts';

interface Options {
  config?: string;
  json?: boolean;
}

type Ask = (path: string, body?: object) => Promise<Response>;

const POLL_MS = 500;

/** A server of its own in a scratch folder, so that a file meets the very routes that it will meet later. */
async function asOrganiser(configFile: string | undefined, work: (ask: Ask) => Promise<void>): Promise<void> {
  const config = loadConfig(configFile);
  const dataDir = await mkdtemp(join(tmpdir(), 'counteroffer-study-'));
  try {
    const token = newSecret();
    const db = await openDatabase(dataDir);
    await db.prisma.player.create({
      data: { id: newId(), name: 'Researcher', role: 'organiser', tokenHash: hashOf(token) },
    });
    await db.close();
    const agents = createAgents(config, process.env);
    const server = await startServer({
      port: 0,
      host: '127.0.0.1',
      dataDir,
      rateLimitScale: 1,
      agents,
      config,
      log: faultLog(),
    });
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
    await work(async (path, body) => {
      const response = await fetch(`http://127.0.0.1:${server.port}/api${path}`, {
        headers,
        ...(body && { method: 'POST', body: JSON.stringify(body) }),
      });
      if (!response.ok) throw new UserError(((await response.json()) as Refusal).error.message);
      return response;
    }).finally(() => server.close());
  } finally {
    await rm(dataDir, { recursive: true, force: true });
  }
}

const readSource = (file: string) =>
  readFile(file).then(legacyHookDecode, (error: Error) => {
    throw new UserError(`Cannot read ${file}: ${error.message}.`);
  });

function reportMistakes(file: string, { mistakes, warnings }: StudyCheck): void {
  for (const { line, message } of mistakes)
    console.error(`${file}${line ? `, line ${line}` : ''}: ${message}`);
  for (const warning of warnings) console.error(`warning: ${warning}`);
  if (mistakes.length > 0) process.exitCode = 1;
}

export async function check(file: string, { config, json }: Options): Promise<void> {
  const source = await readSource(file);
  await asOrganiser(config, async (ask) => {
    const checked = (await (await ask('/study-checks', { source })).json()) as StudyCheck;
    const { design, cells, hash } = checked;
    reportMistakes(file, checked);
    if (json) console.log(JSON.stringify(checked));
    else if (design && hash)
      console.log(
        `${design.title}: ${counted(cells.length, 'cell')} of ${design.target}, and no mistakes.\nHash: ${hash}`,
      );
  });
}

export async function pilot(
  file: string,
  {
    config,
    json,
    participants,
    models,
    out,
  }: Options & { participants: number; models?: boolean; out?: string },
): Promise<void> {
  const source = await readSource(file);
  await asOrganiser(config, async (ask) => {
    const { study } = (await (await ask('/studies', { source })).json()) as { study: Study };
    reportMistakes(file, study.check);
    if (!study.check.hash) return;
    const report = async (body?: object) =>
      ((await (await ask(`/studies/${study.id}/pilot`, body)).json()) as { pilot: Pilot }).pilot;
    let run = await report({ participants, models });
    while (run.running) run = await sleep(POLL_MS).then(() => report());
    console.log(json ? JSON.stringify(run) : describe(run, study.check.design?.pay.currency ?? 'USD'));
    if (out)
      await writeFile(
        out,
        Buffer.from(await (await ask(`/studies/${study.id}/export?mode=pilot`)).arrayBuffer()),
      );
  });
}

function describe(
  { participants, arrived, endings, cells, estimate, models }: Pilot,
  currency: string,
): string {
  const lines = [
    `${counted(participants, 'simulated participant')}${arrived < participants ? `, of whom ${participants - arrived} found no place` : ''}:`,
    ...Object.entries(endings).map(([ending, count]) => `${String(count).padStart(6)}  ${ending}`),
    'Completers by cell:',
    ...cells.map(({ cell, completers }) => `${String(completers).padStart(6)}  ${cell}`),
  ];
  if (!estimate) return [...lines, 'Nobody completed, so there is no estimate.'].join('\n');
  const { minutes, completers, baseCents, bonusCents, modelUsd, modelTokens, reservedUsd } = estimate;
  const cost = modelUsd === null ? 'at an unknown price' : dollars(modelUsd * 1e6);
  const basis = models ? 'as measured' : 'from a typical move, since no model was called';
  return [
    ...lines,
    `Estimate for ${completers} completers, at about ${minutes} minutes each:`,
    `  Pay     ${formatPay(currency, baseCents)}, and ${formatPay(currency, bonusCents)} in bonuses, before the recruiter's fee`,
    modelTokens > 0 ? `  Models  ${whole(modelTokens)} tokens, ${cost}, ${basis}` : '  Models  none',
    ...(reservedUsd > 0
      ? [`  Budget  up to ${dollars(reservedUsd * 1e6)} is set aside for each person while they take part`]
      : []),
  ].join('\n');
}
