import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { unzipSync } from 'fflate';
import type { Pilot, Study, StudyCheck } from '../../shared/protocol/studies.ts';
import { formatPay } from '../../shared/studies/pay.ts';
import { counted, dollars, whole } from '../bench/format.ts';
import { UserError } from '../user-error.ts';
import { asOrganiser } from './scratch-server.ts';

interface Options {
  config?: string;
  json?: boolean;
}

const POLL_MS = 500;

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

/** Before the pilot, which may be billed. An earlier pilot's files are replaced, but never real data. */
async function prepare(folder: string): Promise<void> {
  const has = (name: string) => existsSync(join(folder, name));
  const taken = !has('designs/pilot') && ['participants.csv', 'README.md'].find(has);
  if (taken)
    throw new UserError(`${folder} holds a ${taken} that is not from a pilot. Choose another folder.`);
  await mkdir(folder, { recursive: true }).catch((error: Error) => {
    throw new UserError(`Cannot use the folder ${folder}: ${error.message}.`);
  });
}

async function unpack(archive: Response, folder: string): Promise<void> {
  for (const [name, bytes] of Object.entries(unzipSync(new Uint8Array(await archive.arrayBuffer())))) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), bytes);
  }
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
    if (out) await prepare(out);
    const report = async (body?: object) =>
      ((await (await ask(`/studies/${study.id}/pilot`, body)).json()) as { pilot: Pilot }).pilot;
    let run = await report({ participants, models });
    while (run.running) run = await sleep(POLL_MS).then(() => report());
    console.log(json ? JSON.stringify(run) : describe(run, study.check.design?.pay.currency ?? 'USD'));
    if (out) await unpack(await ask(`/studies/${study.id}/export?mode=pilot`), out);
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
