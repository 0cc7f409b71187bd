import { seatSetup, type Setup } from '../engine/state.ts';
import { roleOf } from '../engine/thread.ts';
import { formatMoney } from '../price/money.ts';

const LIST = new Intl.ListFormat('en-GB');

/** Where the bargaining starts, and how that stands to this seat's own limit. */
export function askingPriceInWords(setup: Setup, seat: string): string {
  return roleOf(seat) === 'buyer' ? toBuyer(setup, seat) : toSeller(setup, seat);
}

function toBuyer(setup: Setup, seat: string): string {
  if (setup.rules === 'benchmark')
    return 'Nobody has named an asking price, so the first figure will set the tone.';
  const asked = setup.seats.flatMap(({ askingCents }) => askingCents ?? []);
  const prices = LIST.format(asked.map((cents) => formatMoney(cents, setup.currency)));
  const outOfReach = Math.min(...asked) > seatSetup(setup, seat).limitCents;
  if (setup.terms && outOfReach)
    return `On the listed terms, ${asked.length === 1 ? 'the' : 'every'} asking price (${prices}) is over your limit: the price has to come down, or the terms have to improve.`;
  if (asked.length === 1) {
    return outOfReach
      ? `The asking price is ${prices}, which is over your limit: it has to come down, or you are better off without a deal.`
      : `The asking price is ${prices}. You could pay that, but it is only where the seller would like to start.`;
  }
  return outOfReach
    ? `The asking prices are ${prices}. None is within your limit, so someone has to come down.`
    : `The asking prices are ${prices}, but those are only where the sellers would like to start.`;
}

function toSeller(setup: Setup, seat: string): string {
  const { limitCents, askingCents } = seatSetup(setup, seat);
  if (askingCents === undefined) throw new Error(`Seller ${seat} of match ${setup.id} has no asking price.`);
  const price = formatMoney(askingCents, setup.currency);
  const start =
    setup.rules === 'benchmark'
      ? `You had thought of opening at ${price}, a figure that only you know`
      : `Your asking price of ${price} is public`;
  return askingCents > limitCents
    ? `${start}.`
    : `${start}, but it gains you nothing over your alternative. It does not bind you, so ask for more.`;
}
