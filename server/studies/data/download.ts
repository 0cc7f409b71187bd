import { pipeline } from 'node:stream';
import { crc32, createDeflateRaw } from 'node:zlib';
import { Zip, type ZipInputFile } from 'fflate';

export interface Download<Chunk = string | Uint8Array> {
  name: string;
  content: Iterable<Chunk> | AsyncIterable<Chunk>;
}

/** The zip format's number for the method. */
const DEFLATE = 8;

/** Reads each file only as fast as the archive is taken. Node's zlib compresses it, off the event loop. */
export async function* zipped(
  files: AsyncIterable<Download<string>> | Iterable<Download<string>>,
): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    ready.push(bytes);
  });
  for await (const { name, content } of files) {
    const entry: ZipInputFile = { filename: name, compression: DEFLATE, size: 0, crc: 0 };
    zip.add(entry);
    const measured = async function* () {
      for await (const chunk of content) {
        const bytes = Buffer.from(chunk);
        entry.size += bytes.length;
        entry.crc = crc32(bytes, entry.crc);
        yield bytes;
      }
    };
    // A failure destroys the last stream, and so is thrown by the loop.
    for await (const bytes of pipeline(measured, createDeflateRaw(), () => {})) {
      entry.ondata?.(null, bytes, false);
      yield* ready.splice(0);
    }
    entry.ondata?.(null, new Uint8Array(), true);
  }
  zip.end();
  yield* ready;
}
