import { valueOf } from '../../../shared/engine/offer.ts';
import { resolveMove } from '../../../shared/engine/resolve-move.ts';
import type { Move } from '../../../shared/protocol/match.ts';
import { isRefusal } from '../../../shared/protocol/refusal.ts';
import type { AgentTurn } from '../agent.ts';
import type { FullPlay } from './contract.ts';
import type { Log } from './interventions.ts';
import { plainSentence } from './sentences.ts';
import type { Stance } from './stance.ts';
import type { Guards } from './switches.ts';

/** One thread's move, decided with no knowledge of what the others would be. */
export interface Decided {
  stance: Stance;
  play: FullPlay;
  text: string;
  fallback: boolean;
  log: Log;
}

/** Makes one legal turn of them: it holds one accept, and a quit only if every thread has one. */
export function asOneTurn(decided: Decided[], guards: Guards): Pick<AgentTurn, 'moves' | 'fallback'> {
  const gain = ({ stance, play }: Decided) =>
    valueOf(stance, { priceCents: play.priceCents ?? 0, terms: play.terms });
  const [taken] = decided.filter(({ play }) => play.action === 'accept').sort((a, b) => gain(b) - gain(a));
  const quits = decided.every(({ play }) => play.action === 'quit');

  const moves = decided.map((thread): Move => {
    const { stance, play, text, log } = thread;
    const move = moveOf(play, stance.to, text);
    if (play.action === 'accept' && thread !== taken) {
      if (guards.bestAccept) {
        log('second-accept', `There is only one deal to be made, and ${taken?.stance.to} offered no worse.`);
        return declined(stance);
      }
      // An offer at their price is a yes too, and the engine's own rule picks among those.
      move.action = 'offer';
    }
    if (!guards.limit && play.priceCents !== null && gain(thread) < 0) move.confirm = true;
    if ((play.action !== 'quit' || quits) && !isRefusal(resolveMove(stance, move))) return move;
    const why =
      play.action === 'quit' ? 'A seat cannot leave one thread alone' : 'The rules refused the move';
    log('illegal-move', `${why}, so it counts as a rejection.`);
    return declined(stance);
  });
  return { moves, ...(taken?.fallback && { fallback: true }) };
}

export const moveOf = (
  { action, priceCents, terms, conditional }: FullPlay,
  to: string,
  text: string,
): Move => ({
  to,
  action,
  priceCents: priceCents ?? undefined,
  ...(terms && { terms }),
  ...(conditional && { conditional }),
  text,
});

const declined = (stance: Stance): Move => ({
  to: stance.to,
  action: 'reject',
  text: plainSentence({ action: 'reject', priceCents: null }, stance),
});
