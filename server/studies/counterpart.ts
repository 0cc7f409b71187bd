import type { Role } from '../../shared/protocol/match.ts';
import { isRefusal, type Refusal } from '../../shared/protocol/refusal.ts';
import {
  isPaired,
  matchSteps,
  settingsAt,
  type Condition,
  type MatchStep,
  type Settings,
} from '../../shared/studies/conditions.ts';
import type { Design } from '../../shared/studies/design.ts';
import type { Agent } from '../agents/agent.ts';
import type { Agents, Tailoring } from '../agents/registry.ts';
import { delegateIn } from './delegate.ts';

/** Plays where a preview has no partner, or a pilot may call no model. */
export const UNDERSTUDY = 'bot:tactician';

export type Tailored = Exclude<ReturnType<Agents['tailor']>, Refusal>;

/** The bot or model that these settings ask for. */
export function counterpartOf(
  agents: Agents,
  settings: Settings,
  role?: Role,
  memory = '',
): Tailored | Refusal {
  const { counterpart, voice, persona, prompt, guards, temperature } = settings;
  const changes = {
    persona: persona ?? undefined,
    prompt: [prompt, memory].filter(Boolean).join('\n'),
    guards,
    temperature,
    voiceFor: voice ? (counterpart as Tailoring['voiceFor']) : undefined,
  };
  return agents.tailor(voice ?? counterpart, changes, role);
}

/** All that decides how it plays. A match starts only if this is still as it was frozen. */
export const pinOf = ({ agent, persona }: Tailored) => ({
  agent: agent.id,
  character: persona?.prompt ?? null,
  request: agent.model?.sent ?? null,
});

/** A stand-in plays as it is configured, and under its own name. */
export const withStandIn = (settings: Settings, counterpart: string): Settings => ({
  ...settings,
  counterpart,
  voice: null,
  persona: null,
  prompt: null,
  told: 'truth',
  counterpartName: undefined,
});

/** The agent that may play this match: its counterpart or, for a pair, the stand-in. */
export function agentSettings(
  { waitingRoom: { standIn } }: Design,
  settings: Settings,
): Settings | undefined {
  if (!isPaired(settings)) return settings;
  return standIn ? withStandIn(settings, standIn) : undefined;
}

export function agentIn(agents: Agents, design: Design, settings: Settings): Agent | undefined {
  const played = agentSettings(design, settings);
  const made = played && counterpartOf(agents, played);
  return made && !isRefusal(made) ? made.agent : undefined;
}

type Cost = { micros: number; tokens: number };

/** The most that these agents can cost, each in a match with its settings. */
export function worstCaseFor(seats: [Agent | undefined, Settings][]): Cost {
  const most = { micros: 0, tokens: 0 };
  for (const [agent, { rounds }] of seats) {
    // The opener may also owe a reply to the last offer.
    if (agent?.billing) most[agent.billing.unit] += agent.billing.worstCase(rounds + 1, 1);
  }
  return most;
}

/** The most that these matches of one person can cost, if they hand every seat over. */
export function worstCaseOf(
  agents: Agents,
  design: Design,
  condition: Pick<Condition, 'cell' | 'order'>,
  steps: MatchStep[] = matchSteps(design),
): Cost {
  return worstCaseFor(
    steps
      .map((step) => settingsAt(design, condition, step))
      .flatMap((settings) => [
        [agentIn(agents, design, settings), settings],
        [delegateIn(agents, settings), settings],
      ]),
  );
}
