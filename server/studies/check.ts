import { hash } from 'node:crypto';
import manifest from '../../package.json' with { type: 'json' };
import { briefing } from '../../shared/engine/briefing.ts';
import { initialState } from '../../shared/engine/evolve.ts';
import { WEIGHTS } from '../../shared/engine/score.ts';
import { RULES_VERSION, type Setup } from '../../shared/engine/state.ts';
import { opposite } from '../../shared/engine/thread.ts';
import { view } from '../../shared/engine/view.ts';
import { PARSER_VERSION } from '../../shared/price/read-move.ts';
import type { Player } from '../../shared/protocol/api.ts';
import { Role } from '../../shared/protocol/match.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import type { StudyCheck } from '../../shared/protocol/studies.ts';
import { cellsOf, everyMatch, isPaired, type Settings } from '../../shared/studies/conditions.ts';
import type { Design, MatchSettings } from '../../shared/studies/design.ts';
import { mistakesIn, pathOfSetting, warningsOn, type Flaw } from '../../shared/studies/mistakes.ts';
import type { Situation } from '../agents/agent.ts';
import { BOTS_VERSION } from '../agents/bots/index.ts';
import {
  PROMPT_VERSION,
  standardInstructions,
  voiceInstructions,
} from '../agents/models/prompt/instructions.ts';
import type { Services } from '../services.ts';
import { agentFlaw, barsToLaunch, budgetFlaws, modelWarnings } from './check-agents.ts';
import { agentSettings, counterpartOf, pinOf, type Tailored } from './counterpart.ts';
import { delegateFlaw, delegateIn } from './delegate.ts';
import { locate, readDesign } from './read-design.ts';
import { rehearse, SEATS, taskKey, taskRecord, termsOf } from './terms.ts';

interface Checked extends StudyCheck {
  /** The text that the hash is of. */
  frozen: string | null;
}

export const SOFTWARE = {
  counteroffer: manifest.version,
  rules: RULES_VERSION,
  parser: PARSER_VERSION,
  prompts: PROMPT_VERSION,
  bots: BOTS_VERSION,
  scoring: JSON.stringify(WEIGHTS),
};

/** Checks a study file against this server's tasks and models, and freezes it if nothing is wrong. */
export async function checkStudy(services: Services, organiser: Player, source: string): Promise<Checked> {
  const unfrozen = { warnings: [], cells: [], hash: null, frozen: null };
  const design = readDesign(source);
  if (Array.isArray(design)) return { ...unfrozen, design: null, mistakes: design };
  const own = mistakesIn(design);
  if (own.length > 0) return { ...unfrozen, design, mistakes: locate(source, own) };
  const { flaws, tasks, counterparts, warnings } = await resolve(services, organiser, design);
  if (flaws.length > 0) return { ...unfrozen, design, mistakes: locate(source, flaws) };
  const frozen = JSON.stringify({ design, counterparts, tasks, software: SOFTWARE }, null, 2);
  return { design, mistakes: [], warnings, cells: cellsOf(design), hash: hash('sha256', frozen), frozen };
}

async function resolve({ agents, config, lobby }: Services, organiser: Player, design: Design) {
  const flaws: Flaw[] = [];
  const warnings = new Set([
    ...[...barsToLaunch(design)].map((bar) => `Before a launch: ${bar}`),
    ...warningsOn(design),
  ]);
  const setups = new Map<string, Setup>();
  const counterparts = new Map<string, object>();
  for (const { step, levels, settings } of everyMatch(design)) {
    const at = (name: keyof MatchSettings) => pathOfSetting(design, step, levels, name);
    const key = taskKey(step, settings);
    const setup =
      setups.get(key) ?? (await rehearse(lobby, organiser, termsOf(design, step, settings, organiser.id)));
    if (isRefusal(setup) || setup.legs > 1) {
      const why =
        isRefusal(setup) && !setup.error.message.startsWith('seats')
          ? setup.error.message
          : 'It must have one buyer, one seller and one part.';
      flaws.push({ path: at('task'), message: `cannot be played. ${why}` });
    } else setups.set(key, setup);

    const unoffered = delegateFlaw(agents, settings);
    if (unoffered) flaws.push({ path: at('delegateModel'), message: unoffered });
    const delegate = delegateIn(agents, settings);
    if (delegate) {
      for (const warning of modelWarnings(delegate, settings)) warnings.add(warning);
      const record = { pin: pinOf({ agent: delegate }), delegate: true };
      counterparts.set(JSON.stringify(record), record);
    }

    const played = agentSettings(design, settings);
    const flaw = played && agentFlaw(agents, played);
    if (flaw)
      flaws.push({
        path: isPaired(settings) ? ['waitingRoom', 'standIn'] : at(flaw.setting),
        message: flaw.message,
      });
    if (!played || flaw || isRefusal(setup)) continue;
    const made = counterpartOf(agents, played) as Tailored;
    for (const warning of modelWarnings(made.agent, played)) warnings.add(warning);
    const record = {
      pin: pinOf(made),
      ...(made.agent.model && { task: key, prompts: promptsOf(made, played, setup) }),
    };
    counterparts.set(JSON.stringify(record), record);
  }
  if (flaws.length === 0) flaws.push(...budgetFlaws(agents, config, design));
  const tasks = [...setups].map(([key, setup]) => taskRecord(key, setup));
  for (const { key, zoneCents } of tasks)
    if (zoneCents <= 0) warnings.add(`In "${key}" no deal is within both limits.`);
  return { flaws, tasks, counterparts: [...counterparts.values()], warnings: [...warnings] };
}

/** The system prompt of each side that the model can take. */
function promptsOf({ agent, persona }: Tailored, { side }: Settings, setup: Setup) {
  const state = initialState(setup);
  const instructions = agent.model?.sent.voiceFor ? voiceInstructions : standardInstructions;
  const roles = Role.options.filter((role) => side !== role && persona?.role !== opposite(role));
  return Object.fromEntries(
    roles.map((role) => {
      const situation = {
        view: view(state, SEATS[role], {}),
        briefing: briefing(state, SEATS[role]),
        seed: 0,
      };
      return [role, instructions(situation as Situation, persona)];
    }),
  );
}
