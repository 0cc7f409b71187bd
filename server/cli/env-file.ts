import { existsSync, statSync } from 'node:fs';

const ENV_FILE = '.env';

/** The variables that the working folder's .env gives a value. A folder of that name is Python's. */
export async function readEnvFile(): Promise<[name: string, value: string][]> {
  if (!existsSync(ENV_FILE) || statSync(ENV_FILE).isDirectory()) return [];
  const [{ parse }, { legacyHookDecode }, { readBytes }] = await Promise.all([
    import('dotenv'),
    import('@exodus/bytes/encoding-lite.js'),
    import('../config/read-yaml.ts'),
  ]);
  // PowerShell saves as UTF-16.
  const text = legacyHookDecode(readBytes(ENV_FILE, 'the settings in'));
  return Object.entries(parse(text)).filter(([, value]) => value !== '');
}
