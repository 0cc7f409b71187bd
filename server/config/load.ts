import { GUARDS } from '../agents/guards/switches.ts';
import presets from '../agents/models/presets.json' with { type: 'json' };
import { AgentConfig } from './agent-schema.ts';
import { readBytes, readYaml } from './read-yaml.ts';
import { Config } from './schema.ts';

/** Reads a YAML or JSON file. With no file, every setting has its default. */
export const loadConfig = (file: string | undefined): Config =>
  file === undefined
    ? Config.parse({})
    : readYaml(readBytes(file, 'the configuration'), file, Config, fieldsUnder);

function fieldsUnder(path: PropertyKey[]): readonly string[] {
  if (path.length === 0) return Object.keys(Config.shape);
  if (path.at(-1) === 'guards') return GUARDS;
  if (path.at(-1) === 'presets') return Object.keys(presets);
  if (path.at(-1) === 'price') return Object.keys(AgentConfig.shape.price.unwrap().shape);
  if (path[0] === 'spending') return Object.keys(Config.shape.spending.out.shape);
  if (path[0] === 'personas') return Object.keys(Config.shape.personas.out.element.shape);
  return Object.keys(AgentConfig.shape);
}
