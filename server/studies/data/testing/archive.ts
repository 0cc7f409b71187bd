import { parse } from 'csv-parse/sync';
import { unzipSync } from 'fflate';
import { serve } from '../../../testing/server.ts';
import type { Client } from '../../../testing/client.ts';
import { CONSENT, launched, MATCH, PAIRED, seatPair, smallDesign } from '../../testing/lab.ts';

export const fetchAs = ({ url, token }: Client, path: string) =>
  fetch(`${url}/api${path}`, { headers: { authorization: `Bearer ${token}` } });

export const rowsIn = (csv: string | Uint8Array): Record<string, string>[] =>
  parse(Buffer.from(csv), { bom: true, columns: true, record_delimiter: '\n' });

export async function download(researcher: Client, path: string) {
  const files = unzipSync(new Uint8Array(await (await fetchAs(researcher, path)).arrayBuffer()));
  return {
    files,
    text: (name: string) => Buffer.from(files[name]).toString(),
    rows: (table: string) => rowsIn(files[`${table}.csv`]),
  };
}

export const restored = (cell: string): string => cell.replace(/^'/, '');

export const AWKWARD = [
  '=HYPERLINK("x", "y")',
  '+1',
  '-2',
  '@home',
  "'=already marked",
  '007',
  '3/4',
  'March 3',
  'true',
  'NA',
  ' padded ',
  '\ttabbed',
  'one,\n"two"\r\nthree\rfour\n\n',
  'back\\"slash\\',
  '# semi;colon',
  '\ufeffmarked',
  'مرحبا 你好 Привет 👩🏽‍🔬 þÿ',
];

/** Two people close at $420, and the buyer then writes each awkward text as an answer. The seller skips them all. */
export async function awkwardStudy() {
  const server = await serve();
  const items = AWKWARD.map((_, index) => ({
    id: `text${index}`,
    kind: 'text',
    text: 'Say?',
    optional: true,
  }));
  const lab = await launched(
    server,
    smallDesign({ match: PAIRED, steps: [CONSENT, MATCH, { id: 'after', kind: 'survey', items }] }),
  );
  const [buyer, seller] = await seatPair(await lab.begin(1), await lab.begin(2));
  await buyer.say({ action: 'offer', priceCents: 42_000, text: '=Ada says,\n"$420"' });
  await seller.say({ action: 'accept', text: 'Grace agrees' });
  for (const visitor of [buyer, seller]) await visitor.next();
  await buyer.next({ values: AWKWARD });
  await seller.next({ values: [] });
  return { server, ...lab, buyer, seller };
}
