import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { parseLine, type ParsedLine } from '../server/cli/parse.ts';

const { values, positionals: files } = parseArgs({
  options: { misses: { type: 'boolean' } },
  allowPositionals: true,
});
if (files.length === 0) {
  console.error('Usage: npx tsx scripts/parser-accuracy.ts [--misses] LABELLED.jsonl ...');
  process.exit(2);
}

const show = ({ kind, price }: ParsedLine) => (price === null ? kind : `${kind} ${price}`);

for (const file of files) {
  const rows = readFileSync(file, 'utf8')
    .split('\n')
    .filter((line) => line.trim() !== '')
    .map((line) => ({ ...(JSON.parse(line) as { text: string; expect: ParsedLine }), got: parseLine(line) }));
  const misses = rows.filter(({ expect, got }) => show(expect) !== show(got));
  const harmful = misses.filter(
    ({ expect, got }) => got.price !== null && (got.price !== expect.price || got.kind === 'accept'),
  );
  const share = (count: number) => `${count} (${((100 * count) / rows.length).toFixed(1)}%)`;
  console.log(
    `${file}: ${rows.length} rows, ${share(rows.length - misses.length)} right, ` +
      `${share(harmful.length)} with a wrong or invented price or accept`,
  );
  for (const row of values.misses ? misses : []) {
    const mark = harmful.includes(row) ? '!' : ' ';
    console.log(`${mark} ${show(row.got)}, not ${show(row.expect)}: ${JSON.stringify(row.text)}`);
  }
}
