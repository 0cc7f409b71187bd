import { standingPrice, surplus } from '../../../shared/engine/thread.ts';
import { formatMoney, smallestStep } from '../../../shared/price/money.ts';
import { between, roundFor, worse } from '../schedule.ts';
import type { Log } from './interventions.ts';
import { holdPrice, mendUnits } from './prices.ts';
import type { Play, Stance } from './stance.ts';
import type { Guards } from './switches.ts';

/** Two prices within this share of each other are a near miss. */
const NEAR_MISS = 0.01;
/** A deadlock: this many rounds in which neither side's price has moved by this share. */
const STALL = { rounds: 3, share: 0.005 };

const REJECT: Play = { action: 'reject', priceCents: null };

/** What is played in place of the move that a model proposed. An offer on other terms cannot meet the open one. */
export function guardMove(
  proposed: Play,
  stance: Stance,
  guards: Guards,
  log: Log,
  onOtherTerms = false,
): { play: Play; fallback: boolean } {
  const play = checked(proposed, onOtherTerms ? { ...stance, openCents: null } : stance, guards, log);
  if (stance.delegation) return { play: forPerson(play, proposed, stance, log), fallback: false };
  if (play.action === 'accept' || play.action === 'quit') return { play, fallback: false };

  const takeable = takeableOffer(stance, guards);
  if (takeable !== null && guards.fallback && stance.lastChance && stance.facesPlayers) {
    log(
      'fallback',
      `It was the last chance, so code accepted the open offer of ${formatMoney(takeable, stance.currency)}.`,
    );
    return { play: playOf(takeable, stance), fallback: true };
  }
  return { play: stance.final ? play : unstuck(play, takeable, stance, guards, log), fallback: false };
}

/** The move when the model gave none. In a person's seat, code gives no ground. */
export function scheduledMove(stance: Stance, guards: Guards): Play {
  if (!stance.delegation) return playOf(holdPrice(stance.schedule.boundCents, stance, guards), stance);
  const held = heldPrice(stance, guards);
  return held.action === 'accept' ? leftOpen(stance) : held;
}

/** Code never closes for a person: the model's own price must have met the open offer. */
function forPerson(play: Play, proposed: Play, stance: Stance, log: Log): Play {
  if (play.action !== 'accept') return play;
  if (proposed.priceCents !== null && playOf(proposed.priceCents, stance).action === 'accept') return play;
  log('delegate-accept', 'The corrected move would have closed a deal that the model had not agreed to.');
  return leftOpen(stance);
}

export const leftOpen = ({ final }: Stance): Play => (final ? REJECT : { action: 'talk', priceCents: null });

const heldPrice = (stance: Stance, guards: Guards): Play =>
  playOf(holdPrice(stance.ownCents ?? stance.schedule.openingCents, stance, guards), stance);

function checked(proposed: Play, stance: Stance, guards: Guards, log: Log): Play {
  if (proposed.priceCents !== null) {
    const mends = guards.units && proposed.action === 'offer';
    const cents = mends ? mendUnits(proposed.priceCents, stance, log) : proposed.priceCents;
    return playOf(holdPrice(cents, stance, guards, log), stance);
  }
  if (stance.final) return REJECT;
  // A person's instructions may be to walk away.
  if (proposed.action !== 'quit' || !guards.earlyQuit || stance.delegation?.instructions) return proposed;
  log('early-quit', 'The model wanted to walk away with rounds still to play, so it held its price instead.');
  return heldPrice(stance, guards);
}

/** As the engine plays a price: one that meets the open offer takes it. */
function playOf(wanted: number, { role, openCents, final, currency }: Stance): Play {
  const cents = roundFor(role, wanted, smallestStep(currency));
  if (openCents !== null && surplus(role, cents, openCents) >= 0)
    return { action: 'accept', priceCents: openCents };
  return final ? REJECT : { action: 'offer', priceCents: cents };
}

/** The open offer, if code may take it: it meets the schedule, whether or not the model is held to that. */
function takeableOffer(stance: Stance, guards: Guards): number | null {
  const { role, openCents } = stance;
  if (openCents === null) return null;
  const held = holdPrice(openCents, stance, { ...guards, limit: true, schedule: true, backtrack: false });
  return surplus(role, held, openCents) >= 0 ? openCents : null;
}

function unstuck(play: Play, takeable: number | null, stance: Stance, guards: Guards, log: Log): Play {
  const { role, schedule, lastRound } = stance;
  const cents = play.priceCents ?? stance.ownCents;
  if (
    guards.nearMiss &&
    takeable !== null &&
    cents !== null &&
    Math.abs(cents - takeable) <= takeable * NEAR_MISS
  ) {
    const gap = formatMoney(Math.abs(cents - takeable), stance.currency);
    log(
      'near-miss',
      `The two sides were only ${gap} apart, so code accepted ${formatMoney(takeable, stance.currency)}.`,
    );
    return playOf(takeable, stance);
  }
  if (!guards.deadlock || !isDeadlock(cents, stance)) return play;

  const from = cents ?? schedule.openingCents;
  const step = lastRound ? schedule.boundCents : roundFor(role, between(from, schedule.boundCents, 0.5));
  const moved = playOf(takeable ?? holdPrice(worse(role, from, step), stance, guards), stance);
  if (moved.action === 'offer' && moved.priceCents === cents) return play;
  const price = formatMoney(moved.priceCents ?? from, stance.currency);
  log('deadlock', `Neither side had moved for ${STALL.rounds} rounds, so code went to ${price}.`);
  return moved;
}

/** Holding firm while the other side gives way is good bargaining, so it takes two to stall. */
function isDeadlock(ownCents: number | null, { messages, seat, to }: Stance): boolean {
  const stalled = (who: string, turnsAgo: number, now: number | null) => {
    const then = messages.filter(({ from }) => from === who).at(-turnsAgo);
    if (!then) return false;
    const before = standingPrice(messages.slice(0, messages.indexOf(then) + 1), who);
    return before === null || now === null ? before === now : Math.abs(now - before) < before * STALL.share;
  };
  return stalled(seat, STALL.rounds, ownCents) && stalled(to, STALL.rounds, standingPrice(messages, to));
}
