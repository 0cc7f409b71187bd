import { z } from 'zod';
import { ScenarioFile } from '../../shared/protocol/scenario-file.ts';

/** For editors, most of which know draft 7 best. */
export const scenarioJsonSchema = (): object =>
  z.toJSONSchema(ScenarioFile, { io: 'input', target: 'draft-7' });
