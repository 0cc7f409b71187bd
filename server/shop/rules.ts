import { surplus } from '../../shared/engine/thread.ts';
import { findAmounts } from '../../shared/price/amounts.ts';
import { formatMoney } from '../../shared/price/money.ts';
import { resolveMove } from '../../shared/engine/resolve-move.ts';
import { readMove } from '../../shared/price/read-move.ts';
import type { Intervention, Move } from '../../shared/protocol/match.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import { ladderOf } from '../../shared/shop/discounts.ts';
import type { Situation } from '../agents/agent.ts';
import { plainSentence } from '../agents/guards/sentences.ts';
import { stanceOf, type Play, type Stance } from '../agents/guards/stance.ts';

export interface Ruled {
  move: Move & { text: string };
  interventions: Intervention[];
}

/** Holds any agent's move, in its one thread, to the shop's rules. */
export function underShopRules(situation: Situation, move: Move, stepPercent: number): Ruled {
  const stance = stanceOf(situation, situation.view.turn.to[0] as string, 'normal');
  const resolved = resolveMove(stance, move);
  const meant = (isRefusal(resolved) ? { action: 'reject', priceCents: null } : resolved) as Play;
  const { play, intervention } = ruling(meant, stance, ladderOf(stance.askingCents as number, stepPercent));
  const text =
    wordsFor(play, meant, isRefusal(resolved) ? '' : resolved.text, stance) ?? plainSentence(play, stance);
  return {
    move: { to: stance.to, action: play.action, priceCents: play.priceCents ?? undefined, text },
    interventions: intervention ? [intervention] : [],
  };
}

function ruling(meant: Play, stance: Stance, ladder: number[]): { play: Play; intervention?: Intervention } {
  const { role, limitCents, ownCents, openCents, messages, seat } = stance;
  if (meant.action === 'accept' || stance.final) return { play: meant };
  /** The nearest step that is no worse for this side, or else its best. */
  const step = (cents: number) =>
    role === 'buyer'
      ? (ladder.find((rung) => rung <= cents) ?? ladder.at(-1))
      : (ladder.findLast((rung) => rung >= cents) ?? ladder[0]);
  const offer = (cents: number | undefined): Play => {
    if (cents === undefined || surplus(role, limitCents, cents) < 0)
      return { action: 'reject', priceCents: null };
    const meets = openCents !== null && surplus(role, cents, openCents) >= 0;
    return meets ? { action: 'accept', priceCents: openCents } : { action: 'offer', priceCents: cents };
  };

  if (role === 'seller' && meant.priceCents === null) {
    const detail = 'The seller named no price, so code repeated its last one.';
    return { play: offer(ownCents ?? ladder[0]), intervention: { kind: 'always-counters', detail } };
  }
  const play = meant.priceCents === null ? meant : offer(step(meant.priceCents));
  const affordable = messages.some(
    ({ from, priceCents }) => from !== seat && (priceCents ?? Infinity) <= limitCents,
  );
  if (role === 'seller' || !stance.lastRound || affordable || meant.action === 'quit') return { play };

  const last = offer(step(limitCents));
  if (last.priceCents === play.priceCents) return { play };
  const detail = `No offer had fitted the budget by the last round, so code bid the most that does, ${formatMoney(last.priceCents ?? 0)}.`;
  return { play: last, intervention: { kind: 'last-bid', detail } };
}

/** The agent's own words with the played price in them, if they then read as the move. */
function wordsFor(play: Play, meant: Play, said: string, stance: Stance): string | undefined {
  if (said === '' || play.action !== meant.action || /\d ?%|per ?cent/i.test(said)) return undefined;
  if (play.priceCents === null || play.priceCents === meant.priceCents) return said;
  const price = formatMoney(play.priceCents);
  const spans = findAmounts(said).filter(({ cents }) => cents === meant.priceCents);
  const text = spans.reduceRight(
    (words, { start, end }) => words.slice(0, start) + price + words.slice(end),
    said,
  );
  const reading = readMove(text, stance);
  // Words that announce a concession are wrong once the step has swallowed it.
  const stays = play.priceCents === (stance.ownCents ?? stance.askingCents);
  return !stays && 'priceCents' in reading && reading.priceCents === play.priceCents ? text : undefined;
}
