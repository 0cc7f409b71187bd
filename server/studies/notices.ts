import { everyMatch, misleads, type Settings } from '../../shared/studies/conditions.ts';
import type { Design } from '../../shared/studies/design.ts';
import { formatPay } from '../../shared/studies/pay.ts';
import type { Agents } from '../agents/registry.ts';
import type { StudySeat } from '../generated/sqlite/client.ts';
import { agentIn } from './counterpart.ts';
import { delegateIn } from './delegate.ts';
import { toldOf } from './start-match.ts';

// What participants are always told, whatever the researcher writes.

const PROVIDERS: Record<string, string> = { 'api.openai.com': 'OpenAI', 'api.anthropic.com': 'Anthropic' };

function providersOf(agents: Agents, design: Design): string[] {
  const hosts = everyMatch(design)
    .flatMap(({ settings }) => [agentIn(agents, design, settings), delegateIn(agents, settings)])
    .flatMap((agent) => (agent?.model ? new URL(agent.model.endpoint.split(' ')[0] ?? '').hostname : []));
  return [...new Set(hosts)].map((host) => PROVIDERS[host] ?? `the model server at ${host}`);
}

export function consentNotices(agents: Agents, design: Design): string[] {
  const providers = providersOf(agents, design);
  return [
    'We record your answers, your messages and offers, and when you made them. We do not record your IP address.',
    design.recordsPasteAndTabs &&
      'For each message we also record whether you pasted text into it, and whether you left this tab before sending it.',
    providers.length > 0 &&
      `What you write in a negotiation may be sent to ${providers.join(' and ')}, without your ID.`,
    'You can withdraw at any step, or later with your receipt code. Your messages and answers are then erased from this server. You keep any bonus that you have earned: your ID or payment code is held apart until it is paid, and then only in a scrambled form that stops a second entry.',
    design.ethics && `Ethics reference: ${design.ethics}`,
  ].filter((notice) => typeof notice === 'string');
}

export function waitingNotices({ pay, waitingRoom }: Design): string[] {
  const rate = pay.waitingCentsPerMinute;
  return [
    waitingRoom.standIn
      ? 'If nobody comes in time, you will negotiate with a computer program.'
      : 'If nobody comes in time, the study ends here and you get a code.',
    ...(rate > 0 ? [`You are paid ${formatPay(pay.currency, rate)} for each minute that you wait.`] : []),
  ];
}

const INTRODUCTIONS = {
  person: ['You will negotiate with another participant.'],
  ai: ['You will negotiate with a computer program (an AI), not with a person.'],
  nothing: [],
};

/** Pairing can still change the clock, so someone who is yet to be paired is not told it. */
export const matchNotices = (settings: Settings, unpaired: boolean): string[] => [
  ...INTRODUCTIONS[toldOf(settings)],
  ...(settings.turnSeconds && !unpaired
    ? [`Once it begins, you have ${settings.turnSeconds} seconds for each turn.`]
    : []),
];

const TRUTHS: Record<string, string> = {
  person:
    'you were told that the other side was another participant. That was not true: it was a computer program (an AI).',
  ai: 'you were told that the other side was a computer program. That was not true: it was another participant.',
  nothing: 'you were not told who the other side was. It was a computer program (an AI).',
};

/** Corrects every match, played or not, since instructions can speak of one beforehand. */
export function truthsFor(matches: { settings: Settings; seat?: StudySeat }[]): string[] {
  return matches.flatMap(({ settings, seat }, index) =>
    (seat?.misled ?? misleads(settings))
      ? `In ${matches.length > 1 ? `negotiation ${index + 1}` : 'this study'}, ${TRUTHS[toldOf(settings)]}`
      : [],
  );
}
