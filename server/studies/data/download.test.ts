import { randomBytes } from 'node:crypto';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { zipped } from './download.ts';

test('an archive reads only a little ahead of whoever takes it, and lets other work run', async () => {
  const pages = Array.from({ length: 20 }, () => randomBytes(50_000).toString('hex'));
  let [read, turns] = [0, 0];
  function* content() {
    for (const page of pages) {
      expect(turns).toBe(read++);
      setImmediate(() => turns++);
      yield page;
    }
  }
  const archive = zipped([{ name: 'big.txt', content: content() }]);
  const taken = [(await archive.next()).value];
  expect(read).toBeLessThan(3);
  for await (const bytes of archive) taken.push(bytes);
  expect(Buffer.from(unzipSync(Buffer.concat(taken))['big.txt']).toString()).toBe(pages.join(''));
});
