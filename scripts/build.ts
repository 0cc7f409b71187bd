// Builds whichever parts of dist/ are missing or older than their sources. Name parts to build only those.
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { generateClient } from './generate-client.ts';

interface Part {
  output: string;
  sources: string[];
  build: () => unknown;
}

const CATALOG = 'shared/catalog/generated/tasks.ts';
const REPORT = 'server/generated/report.ts';

const PARTS: Record<string, Part> = {
  database: {
    output: 'server/generated/postgres/client.ts',
    sources: ['prisma', 'package-lock.json'],
    build: generateClient,
  },
  catalog: {
    output: CATALOG,
    sources: ['scenarios', 'server/scenarios', 'shared/protocol', 'scripts/compile-catalog.ts'],
    build: async () => (await import('./compile-catalog.ts')).compileCatalog(CATALOG),
  },
  report: {
    output: REPORT,
    sources: ['server/bench', 'shared', 'package-lock.json'],
    build: async () => (await import('./bundle-report.ts')).bundleReport(REPORT),
  },
  server: {
    output: 'dist/cli.js',
    sources: ['server', 'shared', 'package-lock.json'],
    async build() {
      rmSync('dist/server', { recursive: true, force: true });
      const { build } = await import('esbuild');
      await build({
        entryPoints: { cli: 'server/cli/main.ts', 'refit-worker': 'server/ratings/refit-worker.ts' },
        outdir: 'dist',
        chunkNames: 'server/[name]-[hash]',
        bundle: true,
        splitting: true,
        format: 'esm',
        platform: 'node',
        target: 'node20',
        packages: 'external',
      });
    },
  },
  client: {
    output: 'dist/client/index.html',
    sources: ['client', 'shared', 'vite.config.ts', 'package-lock.json'],
    build: async () => (await import('vite')).build({ logLevel: 'warn' }),
  },
};

function lastChange(path: string): number {
  const stats = statSync(path);
  const inside = stats.isDirectory() ? readdirSync(path).map((name) => lastChange(join(path, name))) : [];
  return Math.max(stats.mtimeMs, ...inside);
}

const isCurrent = ({ output, sources }: Part) =>
  existsSync(output) &&
  sources.filter(existsSync).every((source) => lastChange(source) <= lastChange(output));

const wanted = process.argv.slice(2);
for (const [name, part] of Object.entries(PARTS)) {
  if ((wanted.length > 0 && !wanted.includes(name)) || isCurrent(part)) continue;
  console.error(`Building the ${name}…`);
  await part.build();
}
