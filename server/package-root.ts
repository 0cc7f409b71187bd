import { createRequire } from 'node:module';
import { dirname } from 'node:path';

/** The package's folder, the same from source and from dist/. */
export const PACKAGE_ROOT = dirname(createRequire(import.meta.url).resolve('counteroffer/package.json'));
