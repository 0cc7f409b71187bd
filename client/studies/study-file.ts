export const STUDY_FILES = '.yaml,.yml,.json';

/** It heeds a byte-order mark, as the command line does. */
export async function readStudyFile(file: File): Promise<string> {
  const { legacyHookDecode } = await import('@exodus/bytes/encoding-lite.js');
  return legacyHookDecode(new Uint8Array(await file.arrayBuffer()));
}
