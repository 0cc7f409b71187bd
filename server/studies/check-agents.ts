import { Role } from '../../shared/protocol/match.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import { cellsOf, ordersOf, type Settings } from '../../shared/studies/conditions.ts';
import type { Design, MatchSettings } from '../../shared/studies/design.ts';
import type { Flaw } from '../../shared/studies/mistakes.ts';
import type { Agent } from '../agents/agent.ts';
import { BOT_IDS } from '../agents/bots/index.ts';
import { GUARDS } from '../agents/guards/switches.ts';
import type { Agents } from '../agents/registry.ts';
import { overCeiling } from '../agents/spend/ceiling.ts';
import type { Config } from '../config/schema.ts';
import { counterpartOf, worstCaseOf } from './counterpart.ts';

/** Why this server cannot seat the bot or model that these settings ask for. */
export function agentFlaw(
  agents: Agents,
  settings: Settings,
): { setting: keyof MatchSettings; message: string } | undefined {
  const { counterpart, voice, guards, side } = settings;
  for (const [setting, id] of [
    ['counterpart', counterpart],
    ['voice', voice],
  ] as const) {
    if (!id) continue;
    const made = agents.tailor(id, {});
    if (isRefusal(made)) return { setting, message: `is unknown. ${made.error.message}` };
    if (!agents.list().some((agent) => agent.id === id))
      return { setting, message: 'is a model whose key is not set on this server' };
  }
  if (voice && (BOT_IDS.includes(voice) || !BOT_IDS.includes(counterpart)))
    return { setting: 'voice', message: 'must be a model, with a bot as the counterpart' };
  const switches = typeof guards === 'object' ? Object.keys(guards) : [];
  if (switches.some((name) => !GUARDS.some((guard) => guard === name)))
    return { setting: 'guards', message: `can name only ${GUARDS.join(', ')}` };
  const refusal = Role.options
    .filter((role) => role !== side)
    .map((role) => counterpartOf(agents, settings, role))
    .find(isRefusal);
  return refusal && { setting: 'persona', message: `does not fit. ${refusal.error.message}` };
}

/** What a preview and a pilot can run with, but no real participant may meet. */
export function* barsToLaunch(design: Design): Generator<string> {
  for (const field of ['contact', 'ethics'] as const)
    if (/^replace this/i.test(design[field] ?? '')) yield `${field} still holds the template's words.`;
}

export function* modelWarnings(
  { id, model }: Agent,
  { prompt, sameCounterpart }: Settings,
): Generator<string> {
  if (!model && (prompt ?? sameCounterpart))
    yield `${id} is a scripted bot, so it reads no prompt and remembers no earlier match.`;
  const name = model?.sent.model;
  if (name && !/\d{4}-?\d{2}-?\d{2}/.test(name))
    yield `The model id "${name}" has no date, so it may be an alias that its provider moves. Intake pauses if the provider answers under a new name.`;
}

/** The most that one person's matches can cost, in the dearest condition. */
export function dearestOf(agents: Agents, design: Design): { micros: number; tokens: number } {
  const costs = cellsOf(design).flatMap((cell) =>
    ordersOf(design).map((_, order) => worstCaseOf(agents, design, { cell, order })),
  );
  return {
    micros: Math.max(...costs.map(({ micros }) => micros)),
    tokens: Math.max(...costs.map(({ tokens }) => tokens)),
  };
}

export function* budgetFlaws(agents: Agents, config: Config, design: Design): Generator<Flaw> {
  for (const unit of ['usd', 'tokens'] as const) {
    const message = overCeiling(config, unit, design.budget[unit]);
    if (message) yield { path: ['budget', unit], message };
  }
  const { micros, tokens } = dearestOf(agents, design);
  const why = "which is set aside for one person's matches while they take part";
  if (micros > design.budget.usd * 1e6)
    yield { path: ['budget', 'usd'], message: `must be at least ${Math.ceil(micros / 1e4) / 100}, ${why}` };
  if (tokens > design.budget.tokens)
    yield {
      path: ['budget', 'tokens'],
      message: `is needed for a model with no known price, and must be at least ${tokens}, ${why}`,
    };
}
