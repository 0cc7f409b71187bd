import { writeFileSync } from 'node:fs';
import { build } from 'esbuild';

/** Writes the report's script and style sheet as a module of two strings, since a report is one file. */
export async function bundleReport(file: string): Promise<void> {
  const { outputFiles } = await build({
    entryPoints: ['server/bench/report/browser/main.tsx'],
    outdir: '.',
    write: false,
    bundle: true,
    minify: true,
    loader: { '.woff2': 'dataurl' },
  });
  const text = (ending: string) =>
    JSON.stringify(outputFiles.find(({ path }) => path.endsWith(ending))?.text);
  writeFileSync(
    file,
    `export const SCRIPT: string = ${text('.js')};\nexport const STYLES: string = ${text('.css')};\n`,
  );
}
