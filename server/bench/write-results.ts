import { createHash } from 'node:crypto';
import { closeSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Database } from '../db/database.ts';
import { summarise, type Summary } from './analysis/summary.ts';
import { Tally } from './analysis/tally.ts';
import { matchLine, matchesHeader, messageLines, messagesHeader, summaryCsv } from './csv.ts';
import { replaceFile, type Manifest } from './folder.ts';
import { BASELINE_PREFIX } from './plan.ts';
import { storedRecords } from './record.ts';
import { reportHtml } from './report/page.ts';
import { Transcripts } from './report/transcripts.ts';

export const MATCHES_FILE = 'matches.jsonl';
export const SUMMARY_FILE = 'summary.json';
export const REPORT_FILE = 'report.html';

/** Written a piece at a time, and given its name only when whole. */
function growingFile(file: string, start = '') {
  const descriptor = openSync(`${file}.tmp`, 'w');
  const add = (text: string) => writeFileSync(descriptor, text);
  add(start);
  return {
    add,
    finish() {
      closeSync(descriptor);
      renameSync(`${file}.tmp`, file);
    },
  };
}

/** Makes every file of the run afresh from its database, in one pass. The summary is last, and vouches for the rest. */
export async function writeResults(
  folder: string,
  db: Database,
  manifest: Manifest,
  complete: boolean,
): Promise<Summary> {
  rmSync(join(folder, SUMMARY_FILE), { force: true });
  const files = {
    matches: growingFile(join(folder, MATCHES_FILE)),
    baselines: growingFile(join(folder, 'baselines.jsonl')),
    matchTable: growingFile(join(folder, 'matches.csv'), matchesHeader(manifest.plan)),
    messageTable: growingFile(join(folder, 'messages.csv'), messagesHeader(manifest.plan)),
  };
  const tally = new Tally();
  const transcripts = new Transcripts();
  const digest = createHash('sha256');
  for await (const record of storedRecords(db, manifest.plan)) {
    tally.add(record);
    const line = `${JSON.stringify(record)}\n`;
    if (record.id.startsWith(BASELINE_PREFIX)) {
      files.baselines.add(line);
      continue;
    }
    digest.update(line);
    files.matches.add(line);
    files.matchTable.add(matchLine(record, manifest.plan));
    files.messageTable.add(messageLines(record));
    transcripts.offer(record, manifest.plan);
  }
  for (const file of Object.values(files)) file.finish();

  const { _sum } = await db.prisma.call.aggregate({ _sum: { costMicros: true } });
  const spentMicros = manifest.checkMicros + (_sum.costMicros ?? 0);
  const summary = summarise(manifest, tally, { complete, sha256: digest.digest('hex'), spentMicros });
  replaceFile(join(folder, 'summary.csv'), summaryCsv(summary));
  replaceFile(join(folder, REPORT_FILE), reportHtml(summary, transcripts));
  replaceFile(join(folder, SUMMARY_FILE), `${JSON.stringify(summary, null, 2)}\n`);
  return summary;
}
