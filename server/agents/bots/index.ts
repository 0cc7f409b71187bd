import { smallestStep } from '../../../shared/price/money.ts';
import type { Agent } from '../agent.ts';
import type { Persona } from '../personas.ts';
import { roundFor } from '../schedule.ts';
import { planContract } from './contract/plan.ts';
import { logrolling, obliging, type Trader } from './contract/trading.ts';
import { speak, type Voice } from './speech/speak.ts';
import { boulware, conceder, linear, titForTat } from './strategy/classic.ts';
import { planTurn } from './strategy/plan.ts';
import type { Strategy } from './strategy/position.ts';
import { tactician } from './strategy/tactician.ts';

interface Bot extends Voice {
  name: string;
  description: string;
  strategy: Strategy;
  trader?: Trader;
}

/** From the easiest to the hardest. */
const BOTS: Record<string, Bot> = {
  'bot:conceder': {
    name: 'Conceder Bot',
    description: 'Eager to agree, and gives ground early. A gentle first match.',
    strategy: conceder,
    tone: 'warm',
    tells: {
      moved: ["I've never been much good at holding out.", "I'd much rather get along than argue."],
      held: ['Give me any reason to move and I probably will.'],
    },
  },
  'bot:linear': {
    name: 'Linear Bot',
    description: 'Steady and fair: moves in even steps for as long as you move too.',
    strategy: linear,
    tone: 'plain',
    tells: {
      moved: ['I like to take things one step at a time.', 'Here is another step from me.'],
      held: ["I'll keep moving as long as you do.", "I've taken my step, so it's your turn."],
    },
  },
  'bot:tit-for-tat': {
    name: 'Tit-for-Tat Bot',
    description: 'Mirrors you: gives about as much as you just gave, and nothing for nothing.',
    strategy: titForTat,
    tone: 'formal',
    tells: {
      moved: ['You moved, so I will too.', 'One good turn deserves another.', 'I give as good as I get.'],
      held: ['I move when you move.', 'Nothing from you means nothing from me.'],
    },
  },
  'bot:boulware': {
    name: 'Boulware Bot',
    description: 'Stubborn: barely moves at first, and gives way only late. Bring patience.',
    strategy: boulware,
    tone: 'blunt',
    tells: {
      moved: ["I don't give ground easily.", "I'm not enjoying this part."],
      held: ["I'm in no hurry.", 'I have all day.'],
    },
  },
  'bot:tactician': {
    name: 'Tactician Bot',
    description: 'Anchors hard, reads your offers and adapts to them. The strongest all round.',
    strategy: tactician,
    trader: logrolling,
    tone: 'shrewd',
    tells: {
      moved: ["I'm paying close attention to how you move.", 'What I do next depends on you.'],
      held: ["I don't bid against myself.", 'I am waiting to see what you do.'],
    },
  },
};

/** A study's hash covers it. Raise it whenever a bot comes to play or speak differently. */
export const BOTS_VERSION = 1;

export const BOT_IDS = Object.keys(BOTS);

export function createBot(id: string, persona?: Persona): Agent | undefined {
  const bot = Object.hasOwn(BOTS, id) ? BOTS[id] : undefined;
  if (!bot) return undefined;
  const { strategy, trader = obliging } = bot;
  const voice = { tone: persona?.tone ?? bot.tone, tells: bot.tells };
  return {
    id: persona ? `${id}+${persona.id}` : id,
    name: persona ? `${bot.name} (${persona.name})` : bot.name,
    kind: 'bot',
    description: bot.description,
    async act(situation) {
      const { terms, you, currency } = situation.view;
      const { moves, note } = terms
        ? planContract(situation, terms, { strategy, trader }, persona?.pace)
        : planTurn(situation, strategy, persona?.pace);
      const payable = moves.map((move) =>
        move.action === 'offer'
          ? { ...move, priceCents: roundFor(you.role, move.priceCents, smallestStep(currency)) }
          : move,
      );
      return { moves: speak(situation, payable, voice), note };
    },
  };
}
