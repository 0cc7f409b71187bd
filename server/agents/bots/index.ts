import { tableOf } from '../../../shared/engine/table.ts';
import { acceptablePrice, surplus } from '../../../shared/engine/thread.ts';
import { formatMoney } from '../../../shared/price/money.ts';
import type { Move } from '../../../shared/protocol/match.ts';
import type { Agent, Situation } from '../agent.ts';
import type { Persona } from '../personas.ts';
import { scheduleOf } from '../schedule.ts';

const BOTS: Record<string, { name: string; description: string }> = {
  'bot:conceder': {
    name: 'Conceder Bot',
    description: 'Eager to agree, and gives ground early. Start here.',
  },
  'bot:linear': { name: 'Linear Bot', description: 'Steady and fair: moves in even steps.' },
  'bot:tit-for-tat': { name: 'Tit-for-Tat Bot', description: 'Mirrors you: it gives as much as you give.' },
  'bot:boulware': { name: 'Boulware Bot', description: 'Stubborn: barely moves until late. Be patient.' },
  'bot:tactician': {
    name: 'Tactician Bot',
    description: 'Reads your offers and adapts. The hardest to beat.',
  },
};

export const BOT_IDS = Object.keys(BOTS);

export function createBot(id: string, persona?: Persona): Agent | undefined {
  const bot = BOTS[id];
  if (!bot) return undefined;
  return {
    ...bot,
    id: persona ? `${id}+${persona.id}` : id,
    name: persona ? `${bot.name} (${persona.name})` : bot.name,
    kind: 'bot',
    act: async (situation) => ({ moves: movesIn(situation) }),
  };
}

function movesIn(situation: Situation): Move[] {
  const { turn } = situation.view;
  let accepted = false;
  return (turn.pick ? turn.to.slice(0, 1) : turn.to).map((to): Move => {
    const { rules, messages, seat, role, final } = tableOf(situation.view, to);
    const { boundCents } = scheduleOf(situation, to, 'easy');
    const theirs = acceptablePrice(rules, messages, seat);
    const good = theirs !== null && surplus(role, boundCents, theirs) >= 0;
    if (good && !accepted) {
      accepted = true;
      return { to, action: 'accept', priceCents: theirs, text: 'Deal.' };
    }
    if (good || final) return { to, action: 'reject', text: 'No, thank you.' };
    return { to, action: 'offer', priceCents: boundCents, text: `I can do ${formatMoney(boundCents)}.` };
  });
}
