import { createAgents } from '../agents/registry.ts';
import { counted } from '../bench/format.ts';
import { loadConfig } from '../config/load.ts';
import type { Config } from '../config/schema.ts';
import { postgresUrl } from '../db/server-database.ts';
import { environmentWarnings, readEnvironment } from '../operating/environment.ts';
import { loadCatalog } from '../shop/load-catalog.ts';
import { checkPostgres, checkSqlite } from './database.ts';
import { examine, type Finding } from './finding.ts';
import { checkFolder } from './folder.ts';
import { checkModels } from './models.ts';
import { checkPort } from './port.ts';

export interface DoctorOptions {
  port: number;
  host: string;
  dataDir: string;
  config?: string;
  catalog?: string;
  models: boolean;
}

const warning = (subject: string, text: string): Finding => ({ subject, verdict: 'warn', text });

/** Looks at all that `serve` would use with the same flags, and changes none of it. */
export async function* diagnose(options: DoctorOptions): AsyncGenerator<Finding> {
  const { port, host, dataDir } = options;
  const environment = await examine('environment', () => {
    const set = Object.keys(readEnvironment()).filter((name) => process.env[name]);
    return set.length > 0 ? `${set.join(', ')}.` : 'No variable is set.';
  });
  yield environment;
  yield* environmentWarnings().map((text) => warning('environment', text));

  let config: Config | undefined;
  yield examine('configuration', () => {
    config = loadConfig(options.config);
    const { agents, spending } = config;
    const source = options.config
      ? `${options.config} has ${counted(agents.length, 'agent')}`
      : 'No --config file';
    return `${source}. Players can spend $${spending.guestsDailyUsd} a day in all.`;
  });

  if (options.catalog !== undefined) {
    const notices: string[] = [];
    yield examine('catalog', async () => {
      notices.push(...(await loadCatalog(options.catalog)).notices);
      return `${options.catalog} can be read.`;
    });
    yield* notices.map((text) => warning('catalog', text));
  }

  yield examine('data folder', () => checkFolder(dataDir));
  let url: string | undefined;
  yield examine('database', () => {
    url = postgresUrl();
    return url ? checkPostgres(url) : checkSqlite(dataDir);
  });
  yield examine('port', () => checkPort(host, port, url ? undefined : dataDir));

  if (!config || environment.verdict !== 'ok') {
    if (options.models) yield warning('models', 'They are not asked until the settings above are mended.');
  } else if (options.models) {
    yield* checkModels(config, process.env);
  } else {
    yield* createAgents(config, process.env)
      .warnings()
      .map((text) => warning('models', text));
  }
}
