// `npm run migration -- NAME` writes the SQL that takes the existing migrations to the schema in prisma/.
// Without a name it only checks, and fails if a migration is missing.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import * as schemaEngine from '@prisma/schema-engine-wasm/schema_engine_bg';
import { MIGRATIONS_DIR, readMigrations } from '../server/db/migrate.ts';

/** Prisma's own `migrate` command downloads a native engine; its WebAssembly build comes with the package. */
async function startEngine(schema: string) {
  const glue = import.meta.resolve('@prisma/schema-engine-wasm/schema_engine_bg');
  const bytes = readFileSync(new URL('schema_engine_bg.wasm', glue));
  const imports = { './schema_engine_bg.js': schemaEngine } as unknown as WebAssembly.Imports;
  const { exports } = (await WebAssembly.instantiate(bytes, imports)).instance;
  (schemaEngine as unknown as { __wbg_set_wasm(wasm: unknown): void }).__wbg_set_wasm(exports);
  (exports.__wbindgen_start as () => void)();

  const factory = new PrismaBetterSqlite3({ url: ':memory:' });
  const scratch = await factory.connect();
  // The engine passes whole scripts where the adapter expects single statements.
  scratch.executeRaw = ({ sql }) => scratch.executeScript(sql).then(() => 0);
  factory.connect = factory.connectToShadowDb = async () => scratch;
  const adapter = bindMigrationAwareSqlAdapterFactory(factory);
  return schemaEngine.SchemaEngine.new({ datamodels: [['schema.prisma', schema]] }, () => {}, adapter);
}

const files = readdirSync('prisma').filter((file) => file.endsWith('.prisma'));
const schema = files.map((file) => readFileSync(join('prisma', file), 'utf8')).join('\n');
const engine = await startEngine(schema);
const { exitCode: differs, stdout: sql } = await engine.diff({
  script: true,
  exitCode: true,
  filters: { externalTables: [], externalEnums: [] },
  from: {
    tag: 'migrations',
    baseDir: MIGRATIONS_DIR,
    shadowDbInitScript: '',
    lockfile: { path: 'migration_lock.toml', content: 'provider = "sqlite"' },
    migrationDirectories: readMigrations().map(({ name, sql: value }) => ({
      path: name,
      migrationFile: { path: 'migration.sql', content: { tag: 'ok', value } },
    })),
  },
  to: { tag: 'schemaDatamodel', files: [{ path: 'schema.prisma', content: schema }] },
});

const [name] = process.argv.slice(2);
if (!differs) {
  console.log('The migrations match the schema.');
} else if (name) {
  const folder = join(MIGRATIONS_DIR, `${new Date().toISOString().replace(/\D/g, '').slice(0, 14)}_${name}`);
  mkdirSync(folder);
  writeFileSync(join(folder, 'migration.sql'), sql ?? '');
  console.log(`Wrote ${folder}`);
} else {
  console.error(`The schema has changes with no migration. Run "npm run migration -- NAME".\n\n${sql}`);
  process.exitCode = 1;
}
