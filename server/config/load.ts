import { readBytes, readYaml } from './read-yaml.ts';
import { Config } from './schema.ts';

/** Reads a YAML or JSON file. With no file, every setting has its default. */
export const loadConfig = (file: string | undefined): Config =>
  file === undefined ? Config.parse({}) : readYaml(readBytes(file, 'the configuration'), file, Config);
