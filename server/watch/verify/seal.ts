import { hash } from 'node:crypto';
import type { MatchState } from '../../../shared/engine/state.ts';
import { insertSeal, unsealWords } from '../../db/watch-writes.ts';
import type { Services } from '../../services.ts';

const digest = (value: unknown) => hash('sha256', JSON.stringify(value), 'base64url').slice(0, 22);

/**
 * A replay cannot notice a change to an offer that nobody took, or to a limit where there was no deal.
 * The words are sealed apart from the play, since a player may erase theirs.
 */
export const sealOf = ({ setup, occupants, handovers, messages }: MatchState) => ({
  play: digest([
    setup,
    occupants,
    handovers,
    messages.map(({ round, from, to, action, priceCents, delegated, terms }) => [
      round,
      from,
      to,
      action,
      priceCents,
      delegated,
      ...(terms ? [terms] : []),
    ]),
  ]),
  words: digest(messages.map(({ text, note, interventions }) => [text, note, interventions])),
});

export function sealMatches({ db, matches, players }: Services): void {
  matches.whenEnding((state) => {
    const { play, words } = sealOf(state);
    return [insertSeal(state.setup.id, play, words)];
  });
  // A digest would let someone confirm a guess at what was erased.
  players.onErase((playerId) => db.commit([unsealWords(playerId)]));
}
