import { expect, test } from 'vitest';
import { rowsXml, workbook } from '../tables/testing/workbook.ts';
import { readRoster } from './read-roster.ts';
import { CANVAS, MOODLE } from './testing/rosters.ts';

const read = (text: string | Buffer, columns = {}) => readRoster(Buffer.from(text), columns);
const namesIn = async (...args: Parameters<typeof read>) =>
  (await read(...args)).entries.map(({ name }) => name);

test("Canvas's export gives its students, with their ids as text", async () => {
  const { entries, problems, notices } = await read(CANVAS);
  expect(entries.map(({ name, id, sisId }) => [name, id, sisId])).toEqual([
    ['García López, María Elena', '1041', '00731'],
    ["O'Neil, Sam", '1042', '00732'],
    ['Wei, Chen', '1043', '00733'],
    ['Wei, Chen', '1044', '00734'],
  ]);
  expect(problems).toEqual([]);
  expect(notices).toEqual(["Row 8 is Canvas's test student, who is left out."]);
});

test('Canvas files with and without the nameless second row give the same students', async () => {
  expect((await read(CANVAS.replace(/^,,,.*\n/m, ''))).entries).toEqual((await read(CANVAS)).entries);
});

test("Moodle's export keeps the case of an address", async () => {
  expect((await read(MOODLE)).entries).toMatchObject([
    { name: 'García López, María Elena', idNumber: '00731', email: 'Maria.Garcia@example.edu' },
    { name: "O'Neil, Sam", idNumber: '', email: 'sam@example.edu' },
  ]);
});

test.each([
  ['LastName,FirstName,ID,SIS Login ID,Section\n    Points Possible,,,,\nNg,Ada,7,ang,A', 'Ng, Ada'],
  ['\ufeffSpring roster\n\nFirst name;Surname\nAda;Ng\n;\n', 'Ng, Ada'],
  ['Name\tFirst name\nNg\tAda', 'Ng, Ada'],
  ['Name,First name\nAda Ng,Ada', 'Ada Ng'],
  ['Student,First name,Last name\n7731,Ada,Ng', 'Ng, Ada'],
  ['First name,Last name\nSukarno,', 'Sukarno'],
  ['name\n李明', '李明'],
  ['Name,Quiz\nAda Ng,7\nTotal,7', 'Ada Ng'],
  ['Student;ID;Section\nNg, Ada;7;A\nStudent, Test;8;A', 'Ng, Ada'],
])('%j holds %s', async (file, name) => {
  expect(await namesIn(file)).toEqual([name]);
});

test("a workbook's numbers become text", async () => {
  const file = workbook({ Roster: rowsXml([['Spring'], ['Full name', 'Student ID'], ['Ada Ng', 20270001]]) });
  expect((await read(file)).entries).toMatchObject([{ name: 'Ada Ng', idNumber: '20270001' }]);
});

test('each row that cannot be read is named', async () => {
  const file = 'Name,Student ID\nAda Ng,1\n,2\nBo Li,1\n#REF!,3\nCy Oz,2.02701E+11\nDi Wu,\nwu di,\n???,';
  const { entries, problems } = await read(file);
  expect(entries.map(({ name }) => name)).toEqual(['Ada Ng', 'Di Wu']);
  expect(problems).toEqual([
    'Row 3 has "2" but no name.',
    'Row 4 ("Bo Li") has the same address or number as Row 2.',
    'Row 5 holds the spreadsheet error "#REF!".',
    expect.stringMatching(/^Row 6 has "2.02701E\+11", a number that a spreadsheet has rounded/),
    expect.stringMatching(/^Row 8 has the same name as Row 7/),
    'Row 9 has "???" for a name.',
  ]);
});

test('unknown headings are listed, and can then be named', async () => {
  const file = 'Nom;Prénom;Courriel\nNg;Ada;ada@example.edu';
  await expect(read(file)).rejects.toThrow(/no column for name.*"Nom", "Prénom", "Courriel"/);
  const { entries } = await read(file, { lastName: 'nom', firstName: 'Prénom', email: 'Courriel' });
  expect(entries).toMatchObject([{ name: 'Ng, Ada', email: 'ada@example.edu' }]);
});
