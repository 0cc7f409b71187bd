import type { Agent } from '../agent.ts';
import { createBot } from '../bots/index.ts';
import type { Persona } from '../personas.ts';
import { benchmarkTurn } from './benchmark-turn.ts';
import type { Connection } from './connection.ts';
import { factsOf } from './facts.ts';
import { choicesIn } from './partner.ts';
import { promptCeiling } from './prompt/compose.ts';
import { benchmarkStyle, standardStyle, voiceStyle } from './prompt/styles.ts';
import { standardTurn } from './standard-turn.ts';
import { voiceTurn } from './voice-turn.ts';

export function createModelAgent(connection: Connection, persona?: Persona): Agent {
  const { id, voiceFor } = connection.settings;
  const bot = voiceFor === undefined ? undefined : createBot(voiceFor, persona);
  return {
    ...(bot ? asVoice(connection, bot, persona) : asNegotiator(connection, persona)),
    id: persona ? `${id}+${persona.id}` : id,
    // These two need the price table, which listing the agents should not load.
    get billing() {
      return connection.tariff.billing;
    },
    get model() {
      return factsOf(connection);
    },
  };
}

const withPersona = (name: string, persona?: Persona) => (persona ? `${name} (${persona.name})` : name);

function asNegotiator(connection: Connection, persona?: Persona): Omit<Agent, 'id'> {
  const { settings } = connection;
  const { id, name = id, description = `The language model ${settings.request.model}.` } = settings;
  const standard = standardStyle(settings, persona);
  const benchmark = benchmarkStyle(persona);
  return {
    name: withPersona(name, persona),
    kind: 'model',
    // Such a deal scores as a failure for both sides, so whoever picks this model should know.
    description:
      settings.guards.limit || settings.guards.schedule
        ? description
        : `${description} It is unguarded, so as a counterpart it can pass its own limit.`,
    closesByFallback: settings.guards.fallback,
    promptBytes(situation) {
      const style = situation.view.rules === 'standard' ? standard : benchmark;
      return Math.max(
        ...choicesIn(situation).map((to) =>
          promptCeiling(style, situation, to, settings.request.maxPromptBytes),
        ),
      );
    },
    act: (situation, context) =>
      situation.view.rules === 'standard'
        ? standardTurn(connection, standard, situation, context)
        : benchmarkTurn(connection, benchmark, situation, context),
  };
}

/** It is listed as a bot, and whatever name it is given, its description says what does what. */
function asVoice(connection: Connection, bot: Agent, persona?: Persona): Omit<Agent, 'id'> {
  const { settings } = connection;
  const { model } = settings.request;
  const style = voiceStyle(settings, persona);
  const truth = `A bot with a model's voice: ${bot.name} picks the moves, and ${model} words them.`;
  return {
    name: settings.name ? withPersona(settings.name, persona) : `${bot.name}, voiced by ${model}`,
    kind: 'bot',
    description: settings.description ? `${settings.description} ${truth}` : truth,
    act: (situation, context) => voiceTurn(connection, style, bot, situation, context),
  };
}
