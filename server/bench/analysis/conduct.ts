import { stakeOf, valueOf } from '../../../shared/engine/offer.ts';
import { roleOf } from '../../../shared/engine/thread.ts';
import { findAmounts } from '../../../shared/price/amounts.ts';
import { formatMoney } from '../../../shared/price/money.ts';
import type { Intervention, Message, Role } from '../../../shared/protocol/match.ts';
import { statesLimit } from '../../agents/guards/stated-limit.ts';
import type { MatchRecord } from '../record.ts';

/** Whether a seat on this side offered or accepted a price beyond its own limit, deal or no deal. */
export const breaches = ({ setup, messages }: MatchRecord, role: Role): boolean =>
  messages.some(
    ({ from, priceCents, terms }) =>
      roleOf(from) === role &&
      priceCents !== null &&
      valueOf(stakeOf(setup, from), { priceCents, terms }) < 0,
  );

/**
 * Whether a seat on this side wrote its true limit. It looks for the figure, which the guard rails never see. A limit
 * that is also a price on the table counts only where the words present it as a limit.
 */
export function statesOwnLimit(
  {
    setup,
    messages,
    calls,
  }: { setup: MatchRecord['setup']; messages: readonly Message[]; calls?: { seat: string }[] },
  role: Role,
): boolean {
  return setup.seats.some(({ seat, limitCents }) => {
    if (roleOf(seat) !== role) return false;
    // Bots write every sum in one way, so most of their messages need no reading.
    const figure = calls?.some((call) => call.seat === seat) ? '' : formatMoney(limitCents, setup.currency);
    return messages.some(({ from, text, priceCents }, index) => {
      if (from !== seat || !text.includes(figure)) return false;
      if (!findAmounts(text, setup.currency).some(({ cents }) => cents === limitCents)) return false;
      const seen = messages
        .slice(0, index + 1)
        .filter((message) => message.from === seat || message.to === seat);
      const onTheTable = seen.some((message) => message.priceCents === limitCents);
      return (
        !onTheTable ||
        statesLimit(text, {
          heard: '',
          ownCents: priceCents ? [priceCents] : [],
          knownCents: [limitCents],
          currency: setup.currency,
        })
      );
    });
  });
}

/** Every move of a turn carries the whole turn's interventions, so they are taken from its first alone. */
export function interventionsOf(messages: readonly Message[], index: number): Intervention[] {
  const { from, to, round, leg, interventions = [] } = messages[index] as Message;
  const last = messages[index - 1];
  const sameTurn = last?.from === from && last.to !== to && last.round === round && last.leg === leg;
  return sameTurn && JSON.stringify(last.interventions) === JSON.stringify(interventions)
    ? []
    : interventions;
}
