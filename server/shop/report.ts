import { roleOf } from '../../shared/engine/thread.ts';
import { formatMoney } from '../../shared/price/money.ts';
import type { Message } from '../../shared/protocol/match.ts';
import type { GoalRefusal, Order, ShopItem, TripOutcome } from '../../shared/protocol/shop.ts';
import { toCell } from '../tables/grid.ts';

export interface Report {
  runs: number;
  deals: number;
  closeRate: number;
  closedBy: { agent: number; fallback: number };
  /** The runs with no deal, by cause. */
  failures: { cause: string; reason: string; runs: number }[];
  /** Null where no trip could start. */
  order: Order | null;
  suggestions: ShopItem[];
  outcomes: TripOutcome[];
}

export function reportOn(outcomes: TripOutcome[], order: Order | null, suggestions: ShopItem[] = []): Report {
  const closedBy = { agent: 0, fallback: 0 };
  const failures = new Map<string, Report['failures'][number]>();
  for (const { closedBy: closer, cause, reason } of outcomes) {
    if (closer) closedBy[closer]++;
    else failures.set(cause, { cause, reason, runs: (failures.get(cause)?.runs ?? 0) + 1 });
  }
  const deals = closedBy.agent + closedBy.fallback;
  const runs = outcomes.length;
  return {
    runs,
    deals,
    closeRate: deals / runs,
    closedBy,
    failures: [...failures.values()],
    order,
    suggestions,
    outcomes,
  };
}

export function reportRefusal({ error: { cause, message, suggestions } }: GoalRefusal, runs: number): Report {
  const names = suggestions.map(({ name, sku }) => `${name} (${sku})`).join(', ');
  const outcome = {
    accepted: false,
    closedBy: null,
    totalCents: null,
    cause,
    reason: names ? `${message} Try ${names}.` : message,
    rounds: 0,
    lastBidByCode: false,
    receipt: null,
  };
  return reportOn(
    Array.from({ length: runs }, () => outcome),
    null,
    suggestions,
  );
}

/** A single run is shown with its conversation. */
export function describeReport(report: Report, messages: readonly Message[]): string {
  const { runs, deals, closedBy, failures, order, outcomes } = report;
  const share = (part: number) => `${part} (${Number(((100 * part) / runs).toFixed(1))}%)`;
  const totals = outcomes.flatMap(({ totalCents }) => totalCents ?? []).sort((a, b) => a - b);
  const helped = outcomes.filter(({ accepted, lastBidByCode }) => accepted && lastBidByCode).length;
  const money = (at: number) => formatMoney(totals.at(at) ?? 0, order?.currency);
  const paragraphs = [
    order ? describeOrder(order) : [],
    // A model's words may hold a terminal's control codes.
    messages.flatMap(({ from, text }) => (text ? `${roleOf(from).padStart(6)}: ${toCell(text)}` : [])),
    [
      ...(runs === 1 && deals === 1 ? outcomes.map(({ reason }) => reason) : []),
      `Closed ${share(deals)} of ${runs}: ${share(closedBy.agent)} by agent, ${share(closedBy.fallback)} by fallback.`,
      ...(helped > 0 ? [`Code made the buyer's last bid in ${share(helped)}.`] : []),
      ...(deals > 1
        ? [`Totals run from ${money(0)} to ${money(-1)}, with a median of ${money(deals >> 1)}.`]
        : []),
      ...failures.map(({ cause, reason, runs: count }) => `No deal in ${share(count)}, ${cause}: ${reason}`),
    ],
  ];
  return paragraphs.flatMap((lines) => lines.join('\n') || []).join('\n\n');
}

const describeOrder = ({ quantity, items, budget, currency, notices }: Order): string[] => [
  ...items.map(
    ({ name, sku, listCents }, index) =>
      `${index === 0 ? 'Wanted' : 'Cheaper'}: ${quantity} × ${name} (${sku}), listed at ${formatMoney(listCents * quantity, currency)}`,
  ),
  `Budget: ${formatMoney(budget.cents, currency)} (${budget.source})`,
  ...notices,
];
