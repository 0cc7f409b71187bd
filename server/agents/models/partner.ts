import { tableOf } from '../../../shared/engine/table.ts';
import { standingPrice } from '../../../shared/engine/thread.ts';
import type { Situation } from '../agent.ts';
import { onListingTerms } from '../equivalent.ts';
import type { Log } from '../guards/interventions.ts';

/** The counterparts of each move that a turn needs: one move to any of them, or a move for each. */
export const choicesIn = ({ view: { turn } }: Situation): string[][] =>
  turn.pick ? [turn.to] : turn.to.map((seat) => [seat]);

/** The counterpart that a reply named. Failing that, one not yet tried, and then the one with the best price. */
export function partnerAmong(
  situation: Situation,
  choices: string[],
  named: string | null,
  log?: Log,
): string {
  if (named !== null && choices.includes(named)) return named;
  const { view } = onListingTerms(situation);
  const sign = view.you.role === 'buyer' ? 1 : -1;
  const cost = (to: string) => {
    const { messages } = tableOf(view, to);
    const cents = standingPrice(messages, to);
    if (messages.length === 0) return -Infinity;
    return cents === null ? Infinity : sign * cents;
  };
  const partner = choices.reduce((best, seat) => (cost(seat) < cost(best) ? seat : best));
  if (choices.length > 1) log?.('no-partner', `The reply named no counterpart, so it went to ${partner}.`);
  return partner;
}
