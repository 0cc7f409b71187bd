import { UserError } from '../../user-error.ts';
import { AgentFault, type ModelFacts, type TurnContext } from '../agent.ts';
import { recordOf, type GuardRecord } from '../guards/switches.ts';
import type { Difficulty } from '../schedule.ts';
import type { Connection } from './connection.ts';
import { MOVE_SCHEMA } from './form.ts';
import { PROMPT_VERSION } from './prompt/instructions.ts';
import type { RequestSettings } from './settings.ts';

export interface SentSettings extends RequestSettings {
  promptVersion: number;
  difficulty: Difficulty;
  guards: GuardRecord;
  voiceFor: string | undefined;
}

/** A prompt a few rounds into a match, at four bytes a token; a short message; and a little thinking. */
const TYPICAL_TOKENS = { standard: 1900, benchmark: 1100, output: 120, thinking: 400 };

export function factsOf(connection: Connection): ModelFacts {
  const { settings, endpoint, tariff } = connection;
  const { request, difficulty, guards, voiceFor, thinks } = settings;
  const output = Math.min(request.maxTokens, TYPICAL_TOKENS.output + (thinks ? TYPICAL_TOKENS.thinking : 0));
  return {
    endpoint: endpoint.name,
    concurrency: endpoint.concurrency,
    sent: { ...request, promptVersion: PROMPT_VERSION, difficulty, guards: recordOf(guards), voiceFor },
    estimate: (rules) => ({
      inputTokens: TYPICAL_TOKENS[rules],
      outputTokens: output,
      costMicros: tariff.costOf({ input: TYPICAL_TOKENS[rules], cacheRead: 0, cacheWrite: 0, output }),
    }),
    check: (signal, onCall = () => {}) => check(connection, { signal, onCall }),
  };
}

/** A list of models would prove neither that the account has credit nor that the settings are taken. */
async function check(connection: Connection, context: TurnContext): Promise<void> {
  const prompt = {
    system: 'You are selling a bicycle for about $100. Reply with one short move, as a JSON object.',
    turns: [{ role: 'user' as const, content: 'Would you take $90?' }],
    schema: connection.settings.request.structuredOutput ? MOVE_SCHEMA : undefined,
  };
  try {
    await connection.withLine(context, (line) => line.ask(prompt));
  } catch (error) {
    throw error instanceof AgentFault ? new UserError((error.cause as Error).message) : error;
  }
}
