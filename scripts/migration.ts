// `npm run migration -- NAME` writes the SQL, for both databases, that takes the existing migrations to the schema
// in prisma/. Without a name it only checks, and fails if a migration is missing. It needs no database server.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import {
  bindMigrationAwareSqlAdapterFactory,
  type SqlMigrationAwareDriverAdapterFactory as Factory,
} from '@prisma/driver-adapter-utils';
import * as schemaEngine from '@prisma/schema-engine-wasm/schema_engine_bg';
import { MIGRATIONS_DIR, readMigrations, SQL_FILES } from '../server/db/migrations.ts';
import { forPostgres, readSchema } from './schema.ts';

/** The schema that a migration leads to. PostgreSQL's next one is the difference from it. */
const SNAPSHOT = 'schema.txt';

type Source = Parameters<schemaEngine.SchemaEngine['diff']>[0]['from'];

/** Prisma's own `migrate` command downloads a native engine; its WebAssembly build comes with the package. */
async function loadEngine() {
  const glue = import.meta.resolve('@prisma/schema-engine-wasm/schema_engine_bg');
  const bytes = readFileSync(new URL('schema_engine_bg.wasm', glue));
  const imports = { './schema_engine_bg.js': schemaEngine } as unknown as WebAssembly.Imports;
  const { exports } = (await WebAssembly.instantiate(bytes, imports)).instance;
  (schemaEngine as unknown as { __wbg_set_wasm(wasm: unknown): void }).__wbg_set_wasm(exports);
  (exports.__wbindgen_start as () => void)();
}

const asSource = (content: string): Source => ({
  tag: 'schemaDatamodel',
  files: [{ path: 'schema.prisma', content }],
});

/** Empty if there is none. */
async function difference(factory: Factory, from: Source, schema: string): Promise<string> {
  const adapter = bindMigrationAwareSqlAdapterFactory(factory);
  const datamodels: [string, string][] = [['schema.prisma', schema]];
  const engine = await schemaEngine.SchemaEngine.new({ datamodels }, () => {}, adapter);
  const filters = { externalTables: [], externalEnums: [] };
  const found = await engine.diff({ script: true, exitCode: true, filters, from, to: asSource(schema) });
  return (found.exitCode && found.stdout) || '';
}

async function sqliteChanges(schema: string): Promise<string> {
  const factory = new PrismaBetterSqlite3({ url: ':memory:' });
  const scratch = await factory.connect();
  // The engine passes whole scripts where the adapter expects single statements.
  scratch.executeRaw = ({ sql }) => scratch.executeScript(sql).then(() => 0);
  factory.connect = factory.connectToShadowDb = async () => scratch;
  const from: Source = {
    tag: 'migrations',
    baseDir: MIGRATIONS_DIR,
    shadowDbInitScript: '',
    lockfile: { path: 'migration_lock.toml', content: 'provider = "sqlite"' },
    migrationDirectories: readMigrations('sqlite').map(({ name, sql: value }) => ({
      path: name,
      migrationFile: { path: 'migration.sql', content: { tag: 'ok', value } },
    })),
  };
  return difference(factory, from, schema);
}

async function postgresChanges(schema: string): Promise<string> {
  // The engine greets a database as it starts, though comparing two schemas needs none.
  const kind = { provider: 'postgres', adapterName: 'none' };
  const connect = async () => ({
    ...kind,
    queryRaw: async () => ({ columnNames: [], columnTypes: [], rows: [] }),
    executeRaw: async () => 0,
    executeScript: async () => {},
    startTransaction: async () => {},
    dispose: async () => {},
  });
  const absent = { ...kind, connect, connectToShadowDb: connect } as unknown as Factory;
  const last = readMigrations('postgres').at(-1);
  const from: Source = last
    ? asSource(forPostgres(readFileSync(join(MIGRATIONS_DIR, last.name, SNAPSHOT), 'utf8')))
    : { tag: 'empty' };
  // Text sorts by its bytes, as on SQLite. Ranges of ids and the order of pages depend on that.
  const sql = await difference(absent, from, forPostgres(schema));
  return sql.replace(/("|DATA TYPE) TEXT\b/g, '$& COLLATE "C"');
}

await loadEngine();
mkdirSync(MIGRATIONS_DIR, { recursive: true });
const schema = readSchema();
const [sqlite, postgres] = [await sqliteChanges(schema), await postgresChanges(schema)];

const [name] = process.argv.slice(2);
if (!sqlite && !postgres) {
  console.log('The migrations match the schema.');
} else if (name) {
  const folder = join(MIGRATIONS_DIR, `${new Date().toISOString().replace(/\D/g, '').slice(0, 14)}_${name}`);
  mkdirSync(folder);
  writeFileSync(join(folder, SQL_FILES.sqlite), sqlite);
  writeFileSync(join(folder, SQL_FILES.postgres), postgres);
  writeFileSync(join(folder, SNAPSHOT), schema.replace(/^ *\/\/.*\n/gm, ''));
  console.log(`Wrote ${folder}`);
} else {
  console.error(
    `The schema has changes with no migration. Run "npm run migration -- NAME".\n\n${sqlite || postgres}`,
  );
  process.exitCode = 1;
}
