import { setImmediate as breathe } from 'node:timers/promises';
import { Zip, ZipDeflate } from 'fflate';

export interface Download<Chunk = string | Uint8Array> {
  name: string;
  content: Iterable<Chunk> | AsyncIterable<Chunk>;
}

/** The most that is compressed before the server does other work. */
const SLICE_BYTES = 64 * 1024;

/** Reads each file only as fast as the archive is taken. */
export async function* zipped(
  files: AsyncIterable<Download<string>> | Iterable<Download<string>>,
): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    ready.push(bytes);
  });
  for await (const { name, content } of files) {
    const entry = new ZipDeflate(name, { level: 3 });
    zip.add(entry);
    for await (const chunk of content) {
      const bytes = Buffer.from(chunk);
      for (let from = 0; from < bytes.length; from += SLICE_BYTES) {
        await breathe();
        entry.push(bytes.subarray(from, from + SLICE_BYTES));
        yield* ready.splice(0);
      }
    }
    entry.push(new Uint8Array(), true);
  }
  zip.end();
  yield* ready;
}
