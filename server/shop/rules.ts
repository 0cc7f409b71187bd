import { resolveMove } from '../../shared/engine/resolve-move.ts';
import { surplus } from '../../shared/engine/thread.ts';
import { findAmounts } from '../../shared/price/amounts.ts';
import { formatMoney } from '../../shared/price/money.ts';
import { readMove } from '../../shared/price/read-move.ts';
import { MAX_TEXT_LENGTH } from '../../shared/protocol/limits.ts';
import type { Intervention, Move } from '../../shared/protocol/match.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import { ladderOf, type Pricing } from '../../shared/shop/discounts.ts';
import type { Situation } from '../agents/agent.ts';
import { plainSentence } from '../agents/guards/sentences.ts';
import { stanceOf, type Play, type Stance } from '../agents/guards/stance.ts';

export const LAST_BID = 'last-bid';

const REJECT: Play = { action: 'reject', priceCents: null };

interface Ruling {
  play: Play;
  interventions: Intervention[];
}

/** Holds any agent's move, in its one thread, to the shop's rules. */
export function underShopRules(
  situation: Situation,
  move: Move,
  pricing: Pricing,
): { move: Move & { text: string } } & Pick<Ruling, 'interventions'> {
  const stance = stanceOf(situation, situation.view.turn.to[0] as string, 'normal');
  const resolved = resolveMove(stance, move);
  const [meant, said] = isRefusal(resolved) ? [REJECT, ''] : [resolved as Play, resolved.text];
  const ladder = ladderOf(stance.askingCents as number, pricing);
  const { play, interventions } = ruling(
    meant,
    stance,
    stance.role === 'seller' ? ladder : ladder.toReversed(),
  );
  const text = wordsFor(play, meant, said, stance) ?? plainSentence(play, stance);
  return {
    move: { to: stance.to, action: play.action, priceCents: play.priceCents ?? undefined, text },
    interventions,
  };
}

/** `steps` run from the best price for this side to the worst. */
function ruling(meant: Play, stance: Stance, steps: number[]): Ruling {
  const { role, seat, limitCents, ownCents, messages } = stance;
  if (meant.action === 'accept' || stance.final) return { play: meant, interventions: [] };
  if (role === 'seller' && meant.priceCents === null) {
    const detail = 'The seller named no price, so code repeated its last one.';
    return {
      play: playOf(ownCents ?? (steps[0] as number), stance),
      interventions: [{ kind: 'always-counters', detail }],
    };
  }
  const play = meant.priceCents === null ? meant : playOf(stepFor(meant.priceCents, stance, steps), stance);
  const affordable = messages.some(
    ({ from, priceCents }) => from !== seat && (priceCents ?? Infinity) <= limitCents,
  );
  if (role === 'seller' || !stance.lastRound || affordable || meant.action === 'quit')
    return { play, interventions: [] };

  const last = playOf(stepWithin(limitCents, stance, steps), stance);
  if (last.priceCents === play.priceCents || last.priceCents === null) return { play, interventions: [] };
  const detail = `No offer had fitted the budget by the last round, so code bid the most that does, ${formatMoney(last.priceCents, stance.currency)}.`;
  return { play: last, interventions: [{ kind: LAST_BID, detail }] };
}

/** The nearest step that is no worse for this side than `cents`, or else its best. */
const stepWithin = (cents: number, { role }: Stance, steps: number[]): number =>
  steps.findLast((step) => surplus(role, cents, step) >= 0) ?? (steps[0] as number);

/** A concession smaller than a step becomes a whole one, where the schedule has room for it. */
function stepFor(cents: number, stance: Stance, steps: number[]): number {
  const { role, schedule } = stance;
  const step = stepWithin(cents, stance, steps);
  const next = steps[steps.lastIndexOf(step) + 1] ?? step;
  const swallowed = step === heldPrice(stance) && surplus(role, cents, step) > 0;
  return swallowed && surplus(role, schedule.boundCents, next) >= 0 ? next : step;
}

const heldPrice = ({ role, ownCents, askingCents }: Stance) =>
  ownCents ?? (role === 'seller' ? askingCents : null);

function playOf(cents: number, { role, limitCents, openCents }: Stance): Play {
  if (surplus(role, limitCents, cents) < 0) return REJECT;
  const meets = openCents !== null && surplus(role, cents, openCents) >= 0;
  return meets ? { action: 'accept', priceCents: openCents } : { action: 'offer', priceCents: cents };
}

/** The agent's own words with the played price in them, if they then read as the move. */
function wordsFor(play: Play, meant: Play, said: string, stance: Stance): string | undefined {
  // An agent cannot know which step its price will become, so no percentage of its own can be trusted.
  if (said === '' || play.action !== meant.action || /\d ?%|per ?cent/i.test(said)) return undefined;
  if (play.priceCents === null || play.priceCents === meant.priceCents) return said;
  if (play.priceCents === heldPrice(stance)) return undefined;
  const price = formatMoney(play.priceCents, stance.currency);
  const text = findAmounts(said, stance.currency)
    .filter(({ cents }) => cents === meant.priceCents)
    .reduceRight((words, { start, end }) => words.slice(0, start) + price + words.slice(end), said)
    .slice(0, MAX_TEXT_LENGTH);
  const reading = readMove(text, stance);
  return 'priceCents' in reading && reading.priceCents === play.priceCents ? text : undefined;
}
