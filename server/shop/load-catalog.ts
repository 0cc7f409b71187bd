import { readFile, stat } from 'node:fs/promises';
import { tooManyBytes } from '../tables/read-table.ts';
import { UserError } from '../user-error.ts';
import { readCatalog, type Catalog } from './catalog.ts';
import sample from './sample-catalog.json' with { type: 'json' };

const FILE_LIMITS = { bytes: 50 * 2 ** 20, rows: 200_000 };

/** The operator's catalog or, with no file, the sample. */
export async function loadCatalog(file: string | undefined): Promise<Catalog> {
  if (file === undefined) {
    return { ...(await readCatalog(Buffer.from(JSON.stringify(sample)), FILE_LIMITS)), sample: true };
  }
  try {
    if ((await stat(file)).size > FILE_LIMITS.bytes) throw tooManyBytes(FILE_LIMITS);
    return await readCatalog(await readFile(file), FILE_LIMITS);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!code && !(error instanceof UserError)) throw error;
    const why = { ENOENT: 'There is no such file.', EISDIR: 'It is a folder.' }[code ?? ''] ?? message;
    throw new UserError(`Cannot read the catalog ${file}. ${why}`, { cause: error });
  }
}
