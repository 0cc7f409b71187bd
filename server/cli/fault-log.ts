import type { Log } from '../log.ts';

/** Says each different fault once, in a line. */
export function faultLog(): Log {
  const said = new Set<string>();
  const say = (details: unknown) => {
    const { err } = Object(details);
    const line = `warning: ${err?.cause?.message ?? err?.message}`;
    if (said.size < 10 && !said.has(line)) console.error(process.stderr.isTTY ? `\r\x1b[K${line}` : line);
    if (said.size < 10) said.add(line);
  };
  return { warn: say, error: say };
}
