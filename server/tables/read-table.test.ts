import { expect, test } from 'vitest';
import { readTable } from './read-table.ts';
import { rowsXml, workbook } from './testing/workbook.ts';

const COLUMNS = { name: { required: true, aliases: ['full name'] }, city: { required: true }, note: {} };
const LIMITS = { bytes: 2 ** 20, rows: 5 };
const PLAIN = 'name,city\nZoë,Köln\n"Li, ""Bo""",Oslo\n';
const PEOPLE = [
  { name: 'Zoë', city: 'Köln' },
  { name: 'Li, "Bo"', city: 'Oslo' },
];
const SHEET = rowsXml([['name', 'city'], ...PEOPLE.map(Object.values)]);

const read = (file: string | Buffer) => readTable(Buffer.from(file), COLUMNS, LIMITS);

test.each(
  Object.entries({
    'plain CSV': PLAIN,
    'a BOM and CRLF': `\ufeff${PLAIN.replaceAll('\n', '\r\n')}`,
    'UTF-16': Buffer.from(`\ufeff${PLAIN}`, 'utf16le'),
    'Windows-1252': Buffer.from(PLAIN, 'latin1'),
    'semicolons and bare quotes': 'name;city\nZoë;Köln\nLi, "Bo";Oslo',
    'tabs and an empty cell': 'note\tname\tcity\n\tZoë\tKöln\n\tLi, "Bo"\tOslo',
    'a named separator': 'sep=~\nname~city\nZoë~Köln\nLi, "Bo"~Oslo',
    'titles, gaps and a repeated header':
      'Staff, 2026\n\nname|city\nZoë|Köln\n|\nname|city\nLi, "Bo"|Oslo\n\n',
    'other headings and columns': PLAIN.replace('name,city', ' Full_Name , CITY ,age'),
    'a separator after every row': PLAIN.replace(/(Köln|Oslo)/g, '$1,'),
    JSON: JSON.stringify({ count: 2, people: PEOPLE }),
    'JSON edited by hand': `// Staff\n${JSON.stringify(PEOPLE).replace(/]$/, ',]')}`,
    'CSV in a code fence': `\`\`\`csv\n${PLAIN}\`\`\``,
    'JSON lines': PEOPLE.map((person) => JSON.stringify(person)).join('\r\n'),
    'a workbook with a cover sheet': workbook({ Cover: rowsXml([['Staff']]), People: SHEET }),
  }),
)('reads %s', async (_, file) => {
  const { rows } = await read(file);
  expect(rows.map(({ cells }) => cells)).toEqual(PEOPLE.map((person) => ({ ...person, note: '' })));
});

test('counts rows as a spreadsheet does', async () => {
  const { rows } = await read('sep=,\nTitle\n\nname,city\n"Two\nlines",Oslo\n\nAl,Rome');
  expect(rows.map(({ place }) => place)).toEqual(['Row 4', 'Row 6']);
});

test("a workbook's errors and unworked formulas are not empty cells", async () => {
  const cells = [
    { xml: ' t="e"><f>1/0</f><v>#DIV/0!</v>' },
    { xml: '><f>A1</f><v/>' },
    { xml: '><f>1+1</f><v>2</v>' },
  ];
  const { rows } = await read(workbook({ People: rowsXml([['name', 'city', 'note'], cells]) }));
  expect(rows[0].cells).toEqual({ name: '#DIV/0!', city: '#FORMULA', note: 2 });
});

test('says when a second sheet was left unread', async () => {
  expect((await read(workbook({ A: SHEET, B: SHEET }))).notices).toEqual([
    'Only the sheet "A" was read, and not "B".',
  ]);
});

const SHARED_CELL = { xml: ' t="s"><v>0</v>' };
const FAR_CELL = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>';

test.each([
  ['The file is empty', ' \n'],
  [
    'no column for city. The header has "name", "town". Add or rename a column, so that it is headed "city".',
    'name;town\nAl;Rome',
  ],
  ['Columns 1 and 3 both give the name', 'name,city,Name\na,b,c'],
  ['Row 3 has 3 cells', 'name,city\nAl,Rome\nLi, Bo,Oslo'],
  ['Row 3 has 4 cells', 'name,city,note\nAl,Rome,\nLi, Bo,Oslo,'],
  ['Row 3 has a quotation mark that is never closed', 'name,city\nAl,Rome\n"Li,Oslo\nBo,Bern'],
  ['more than 5 rows', `name,city\n${'a,b\n'.repeat(6)}`],
  ['larger than 1 MB', 'x'.repeat(2 ** 20 + 1)],
  ['Line 2 is not valid JSON', '[{"name": "Al",\n"city": NaN}]'],
  ['nested too deeply', '['.repeat(100_000)],
  ['several lists (a, b)', JSON.stringify({ a: PEOPLE, b: PEOPLE })],
  ['old .xls workbook', Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  ['not CSV, xlsx or JSON', Buffer.from('89504e470d0a1a0a0000', 'hex')],
  ['it is damaged', workbook({ People: SHEET }).subarray(0, 200)],
  ['too large once it is unpacked', workbook({ People: SHEET + ' '.repeat(11 * 2 ** 20) })],
  ['too large once it is unpacked', workbook({ People: SHEET + FAR_CELL })],
  [
    'too large once it is unpacked',
    workbook({ People: rowsXml(Array(200).fill([SHARED_CELL])) }, 'x'.repeat(100_000)),
  ],
])(
  'refuses with "%s"',
  async (message, file) => {
    await expect(read(file)).rejects.toThrow(message);
  },
  30_000,
);

test('only a file whose encoding had to be assumed says so', async () => {
  expect((await read(Buffer.from(PLAIN, 'latin1'))).notices).toEqual([
    expect.stringContaining('not in UTF-8'),
  ]);
  expect((await read(Buffer.from(`\ufeff${PLAIN}`, 'utf16le'))).notices).toEqual([]);
});
