import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import { UserError } from '../user-error.ts';
import { toCell, type Grid } from './grid.ts';

/** What a workbook may take, for each byte that the file itself may have. */
const ALLOWANCE = { unpacked: 10, heap: 60 };
const LEAST_HEAP_MB = 128;
const SECONDS = 60;

// The reader trusts sizes and cell addresses, so a small file can ask for any amount of memory. Hence a thread
// with a capped heap, and unpacking by fflate first, which never writes more than an entry has declared.
// It also reads an error, or a formula that was never worked out, as an empty cell, so those are made text.
const READER = String.raw`
  const { parentPort, workerData: { bytes, libraries, unpackedBytes } } = require('node:worker_threads');
  const [{ unzipSync, zipSync }, reader] = libraries.map((path) => require(path));
  let left = unpackedBytes;
  const spend = (amount) => {
    if ((left -= amount) < 0) throw Object.assign(new Error('It unpacks to too much.'), { code: 'TOO_LARGE' });
  };
  const filter = ({ name, size, originalSize }) => {
    if (!/\.(xml|rels)$/.test(name)) return false;
    spend(Math.max(size, originalSize));
    return true;
  };
  const files = unzipSync(bytes, { filter });
  for (const name of Object.keys(files).filter((path) => path.includes('worksheets/'))) {
    const xml = Buffer.from(files[name]).toString()
      .replace(/(<c [^<>]*)t="e"/g, '$1t="str"')
      .replace(/<c (r="\w+")(?![^<>]*t="str")[^<>]*><f[^<>]*>[^<]*<\/f>(?:<v ?\/>|<v><\/v>)?<\/c>/g, '<c $1 t="str"><v>#FORMULA</v></c>');
    files[name] = Buffer.from(xml);
  }
  (reader.default ?? reader)(Buffer.from(zipSync(files, { level: 0 })))
    .then((sheets) => {
      // Any number of cells can share one long string, and each would get a copy of it.
      left = unpackedBytes;
      for (const { data } of sheets) for (const cells of data) for (const cell of cells) spend(4 + (cell?.length ?? 0));
      parentPort.postMessage(sheets);
    });
`;

const oneAtATime = pLimit(1);

export interface Sheet {
  name: string;
  grid: Grid;
}

export const readWorkbook = (bytes: Uint8Array, maxBytes: number): Promise<Sheet[]> =>
  oneAtATime(async () => {
    const require = createRequire(import.meta.url);
    const libraries = [require.resolve('fflate'), require.resolve('read-excel-file/node')];
    const heapMb = Math.max(LEAST_HEAP_MB, (maxBytes * ALLOWANCE.heap) / 2 ** 20);
    const worker = new Worker(READER, {
      eval: true,
      execArgv: ['--unhandled-rejections=throw'],
      workerData: { bytes, libraries, unpackedBytes: maxBytes * ALLOWANCE.unpacked },
      resourceLimits: { maxOldGenerationSizeMb: heapMb },
    });
    try {
      const [sheets] = await once(worker, 'message', { signal: AbortSignal.timeout(SECONDS * 1000) });
      return (sheets as { sheet: string; data: unknown[][] }[]).map(({ sheet, data }) => ({
        name: sheet,
        grid: data.map((cells) => cells.map(toCell)),
      }));
    } catch (error) {
      const tooLarge = ['TOO_LARGE', 'ERR_WORKER_OUT_OF_MEMORY', 'ABORT_ERR'].includes(Object(error).code);
      throw new UserError(
        tooLarge
          ? 'The workbook is too large once it is unpacked. Remove unused sheets and cells, or save it as CSV.'
          : 'This is not an xlsx workbook, or it is damaged. Save it again, as xlsx or CSV.',
        { cause: error },
      );
    } finally {
      await worker.terminate();
    }
  });
