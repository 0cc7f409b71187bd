import type { Agent, Call } from '../agents/agent.ts';
import { keyName } from '../agents/models/faults.ts';
import { lacksKey, modelSettings, type Env, type ModelSettings } from '../agents/models/settings.ts';
import { createAgents } from '../agents/registry.ts';
import { dollars } from '../bench/format.ts';
import type { Config } from '../config/schema.ts';
import { UserError } from '../user-error.ts';
import { examine, type Finding } from './finding.ts';

const NONE: Finding = {
  subject: 'models',
  verdict: 'ok',
  text: 'Only the bots are on offer. Set OPENAI_API_KEY or ANTHROPIC_API_KEY to add models.',
};

/** The first that fits the fault. */
const CURES: [RegExp, string][] = [
  [/HTTPS?_PROXY/, "Check that variable and its proxy, or list the model's host in NO_PROXY."],
  [/ECONNREFUSED|ENOTFOUND|cannot be reached/, "Start the model's server, or correct baseUrl."],
  [/was refused/, 'Put a valid key in that variable, or in .env.'],
  [/there is no model/, 'Correct its model or baseUrl in the configuration.'],
  [/out of credit/, "Add credit, or raise the limit, in the provider's console."],
  [/busy or failing/, 'Try again in a moment.'],
  [/./, "Change this agent's settings in the configuration."],
];

async function askForMove(settings: ModelSettings, { model }: Agent): Promise<string> {
  if (lacksKey(settings))
    throw new UserError(`It is not offered. Set ${keyName(settings)}, here or in .env.`);
  const calls: Call[] = [];
  try {
    await model?.check(new AbortController().signal, (call) => calls.push(call));
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const fault = error.message.replace(`${settings.id}: `, '');
    throw new UserError(`No move: ${fault} ${CURES.find(([sign]) => sign.test(fault))?.[1]}`);
  }
  const { latencyMs = 0, costMicros } = calls.at(-1) ?? {};
  const cost = costMicros ? `, for ${dollars(costMicros)}` : '';
  return `${settings.request.model} answered in ${(latencyMs / 1000).toFixed(1)} s${cost}.`;
}

/** Asks every model for one move, all at once. */
export function checkModels(config: Config, env: Env): Promise<Finding>[] {
  const [agents, models] = [createAgents(config, env), modelSettings(config, env)];
  if (models.length === 0) return [Promise.resolve(NONE)];
  return models.map((settings) =>
    examine(`model ${settings.id}`, () => askForMove(settings, agents.find(settings.id) as Agent)),
  );
}
