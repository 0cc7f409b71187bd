import { randomBytes } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { zipped } from './download.ts';

test('an archive reads only a little ahead of whoever takes it', async () => {
  const pages = Array.from({ length: 20 }, () => randomBytes(50_000).toString('hex'));
  let read = 0;
  function* content() {
    for (const page of pages) {
      read++;
      yield page;
    }
  }
  const archive = zipped([{ name: 'big.txt', content: content() }]);
  const taken = [(await archive.next()).value];
  expect(read).toBeLessThan(3);
  for await (const bytes of archive) taken.push(bytes);
  expect(Buffer.from(unzipSync(Buffer.concat(taken))['big.txt']).toString()).toBe(pages.join(''));
});

function* failing() {
  yield 'A first row.';
  throw new Error('The database went away.');
}

test('a table that fails halfway fails the archive, and is never cut short in silence', () =>
  expect(buffer(zipped([{ name: 'rows.csv', content: failing() }]))).rejects.toThrow('went away'));
