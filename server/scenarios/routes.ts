import { stringify } from 'yaml';
import { z } from 'zod';
import { Id } from '../../shared/protocol/match.ts';
import { isRefusal, refuse } from '../../shared/protocol/refusal.ts';
import {
  CheckReport,
  OneScenario,
  Preview,
  SavedScenarios,
  ScenarioList,
  ScenarioQuery,
  ScenarioSource,
} from '../../shared/protocol/scenarios.ts';
import { ownTaskId, readOwnTaskId } from '../../shared/scenarios/ids.ts';
import { SCENARIO_LIMITS } from '../../shared/scenarios/limits.ts';
import type { Services } from '../services.ts';
import { send } from '../web/api.ts';
import { checkScenario } from './check.ts';
import { scenarioJsonSchema } from './json-schema.ts';
import { Library } from './library.ts';
import { personalData } from './personal-data.ts';
import { sourceOf, writtenOut } from './sources.ts';
import { previewOf, readSingle, readUpload } from './uploads.ts';

const { fileBytes } = SCENARIO_LIMITS;

export function scenarioRoutes(services: Services): void {
  const library = new Library(services.db);
  services.lobby.findOwnTasksWith(async (id, organiserId) => {
    const found = readOwnTaskId(id) && (await library.open(id, organiserId));
    return isRefusal(found) ? found : found?.task;
  });
  libraryRoutes(services, library);
  fileRoutes(services, library);
  personalData(services, library);
}

function libraryRoutes({ api, pages }: Services, library: Library): void {
  api.open(
    'get',
    '/scenarios',
    { summary: 'List your own scenarios, or the shared ones', input: ScenarioQuery, output: ScenarioList },
    ({ input, player }) => library.list(input, player?.id),
  );
  api.open(
    'get',
    '/scenarios/:id',
    { summary: 'Get a scenario of your own, or a shared one', output: OneScenario },
    async ({ id, player }) => {
      const found = await library.open(ownTaskId(id), player?.id ?? '');
      if (isRefusal(found)) return found;
      return { entry: found.entry, versions: found.entry.mine ? await library.versions(id) : [] };
    },
  );
  api.forRole<Buffer>(
    'organiser',
    'post',
    '/scenarios',
    { summary: 'Add the scenarios of a file', fileBytes, limit: 'uploads', output: SavedScenarios },
    async ({ input, player }) => {
      const read = readUpload(input);
      const scenarios = isRefusal(read) ? read : await library.add(player.id, read);
      return isRefusal(scenarios) ? scenarios : { scenarios };
    },
  );
  api.forRole<Buffer>(
    'organiser',
    'post',
    '/scenarios/:id',
    { summary: 'Save a file as the next version', fileBytes, output: SavedScenarios },
    async ({ id, input, player }) => {
      const read = readSingle(input);
      const entry = isRefusal(read) ? read : await library.revise(ownTaskId(id), player.id, read);
      return isRefusal(entry) ? entry : { scenarios: [entry] };
    },
  );
  api.forRole(
    'organiser',
    'patch',
    '/scenarios/:id',
    {
      summary: 'Share a scenario, or stop',
      input: z.strictObject({ shared: z.boolean() }),
      output: SavedScenarios,
    },
    async ({ id, input, player }) => {
      const entry = await library.share(id, player.id, input.shared);
      return isRefusal(entry) ? entry : { scenarios: [entry] };
    },
  );
  api.forRole('organiser', 'delete', '/scenarios/:id', { summary: 'Delete a scenario' }, ({ id, player }) =>
    library.remove(id, player.id),
  );
  // The address cannot be guessed, and is given only to those who can read a match's public brief.
  pages.get('/api/scenarios/:id/pictures/:hash', async ({ params }, response) => {
    const picture = await library.picture(params.id, params.hash);
    if (!picture) return send(response, refuse('not-found', 'There is no such picture.'));
    response
      .type(picture.type)
      .set('Cache-Control', 'private, max-age=86400')
      .send(Buffer.from(picture.bytes));
  });
}

function fileRoutes({ api }: Services, library: Library): void {
  const input = z.object({ task: Id });
  api.open(
    'get',
    '/scenario.schema.json',
    { summary: 'The JSON Schema of a scenario file' },
    scenarioJsonSchema,
  );
  api.forRole(
    'organiser',
    'get',
    '/scenario-source',
    { summary: 'Get any task for the editor', input, output: ScenarioSource },
    async ({ input: { task }, player }) => {
      const source = await sourceOf(library, task, player.id);
      return isRefusal(source) ? source : { scenario: writtenOut(source), entry: source.entry };
    },
  );
  api.forRole(
    'organiser',
    'get',
    '/scenario-file',
    { summary: 'Export any task as YAML', input, output: z.object({ yaml: z.string() }) },
    async ({ input: { task }, player }) => {
      const source = await sourceOf(library, task, player.id);
      return isRefusal(source) ? source : { yaml: stringify(source.scenario, { lineWidth: 0 }) };
    },
  );
  api.forRole<Buffer>(
    'organiser',
    'post',
    '/scenario-preview',
    { summary: "Draw one match of a file, with every seat's brief", fileBytes, output: Preview },
    ({ input: bytes }) => previewOf(bytes),
  );
  api.forRole<Buffer>(
    'organiser',
    'post',
    '/scenario-check',
    {
      summary: 'Play a file with bots, and say what is wrong',
      fileBytes,
      limit: 'uploads',
      output: CheckReport,
    },
    ({ input: bytes }) => {
      const read = readSingle(bytes);
      return isRefusal(read) ? read : checkScenario(read);
    },
  );
}
