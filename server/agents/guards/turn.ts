import { valueOf } from '../../../shared/engine/offer.ts';
import { resolveMove } from '../../../shared/engine/resolve-move.ts';
import type { Move } from '../../../shared/protocol/match.ts';
import { isRefusal } from '../../../shared/protocol/refusal.ts';
import type { AgentTurn } from '../agent.ts';
import type { FullPlay } from './contract.ts';
import type { Log } from './interventions.ts';
import { plainSentence } from './sentences.ts';
import type { Stance } from './stance.ts';

/** One thread's move, decided with no knowledge of what the others would be. */
export interface Decided {
  stance: Stance;
  play: FullPlay;
  text: string;
  fallback: boolean;
  log: Log;
}

/** Makes one legal turn of them: only the best accept stands, and a quit only if every thread has one. */
export function asOneTurn(decided: Decided[]): Pick<AgentTurn, 'moves' | 'fallback'> {
  const gain = ({ stance, play }: Decided) =>
    valueOf(stance, { priceCents: play.priceCents ?? 0, terms: play.terms });
  const [taken] = decided.filter(({ play }) => play.action === 'accept').sort((a, b) => gain(b) - gain(a));
  const quits = decided.every(({ play }) => play.action === 'quit');

  const moves = decided.map((thread): Move => {
    const { stance, play, text, log } = thread;
    if (play.action === 'accept' && thread !== taken) {
      log('second-accept', `There is only one deal to be made, and ${taken?.stance.to} offered no worse.`);
      return declined(stance);
    }
    const move = moveOf(play, stance.to, text);
    const legal = (play.action !== 'quit' || quits) && !isRefusal(resolveMove(stance, move));
    return legal ? move : declined(stance);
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
