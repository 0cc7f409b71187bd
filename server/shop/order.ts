import { formatMoney, smallestStep } from '../../shared/price/money.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import type { Budget, GoalRefusal, Order, Wish } from '../../shared/protocol/shop.ts';
import { ladderOf, totalAfter } from '../../shared/shop/discounts.ts';
import type { Config } from '../config/schema.ts';
import { capOf } from './cap.ts';
import type { Catalog, Item } from './catalog.ts';
import { readGoal } from './goal/read-goal.ts';
import { refuseGoal } from './goal/refusals.ts';

type Policy = Config['shop'];

export interface Plan {
  order: Order;
  /** By seat: each item's total at its deepest discount. It is the seller's secret. */
  lowestCents: Record<string, number>;
}

/** A derived budget, as a percentage of the cheapest match's list price. */
const HEADROOM_PERCENT = 135;

const SAME_WORDS = new Intl.Collator('en', { sensitivity: 'base', ignorePunctuation: true });

const byPrice = (one: Item, other: Item) => one.listCents - other.listCents;

/** Turns a wish into an order that can be bought. A budget that could buy nothing comes back raised. */
export function planOrder(wish: Wish, catalog: Catalog, policy: Policy): Plan | GoalRefusal {
  const goal = readGoal(wish, catalog);
  if (isRefusal(goal)) return goal;
  const { quantity, budgetCents: typedCents } = goal;
  const stocked = ({ stock }: Item) => stock === null || stock >= quantity;
  const matches = goal.items.filter(stocked).sort(byPrice);
  const [cheapest] = matches;
  if (!cheapest) return outOfStock(goal.items, quantity, catalog.items.filter(stocked));

  const { currency } = catalog;
  const coin = smallestStep(currency);
  const cap = capOf(policy, currency);
  if (isRefusal(cap)) return cap;
  const { cents: capCents, setting } = cap;
  const derivedCents = Math.round((cheapest.listCents * quantity * HEADROOM_PERCENT) / (100 * coin)) * coin;
  const budgets: [Budget['source'], number][] =
    typedCents === undefined
      ? [['derived', derivedCents]]
      : [
          ['typed', typedCents],
          ['raised', derivedCents],
        ];
  for (const [source, wantedCents] of budgets) {
    const cents = Math.floor(Math.min(wantedCents, capCents) / coin) * coin;
    const fits = (item: Item) => lowestOf(item, quantity, policy, currency) <= cents;
    const wanted = matches.find(fits);
    const cheaper =
      wanted || !wish.substitutes
        ? []
        : catalog.items.filter((item) => isCheaperKind(item, cheapest) && stocked(item)).sort(byPrice);
    // The nearest in price that needs no discount, and failing that, the nearest within reach.
    const substitute =
      cheaper.findLast(({ listCents }) => listCents * quantity <= cents) ?? cheaper.findLast(fits);
    const items = wanted ? [wanted] : substitute && [cheapest, substitute];
    if (!items) continue;

    const budget = { cents, source, typedCents: typedCents ?? null, capped: capCents < wantedCents };
    const seated = items.map((item, index) => ({ item, seat: `s${index + 1}` }));
    return {
      order: {
        goal: wish.goal,
        quantity,
        items: seated.map(({ item: { sku, name, category, listCents }, seat }) => ({
          seat,
          sku,
          name,
          category,
          listCents,
        })),
        budget,
        currency,
        stepPercent: policy.stepPercent,
        notices: [...goal.notices, ...noticesOn(budget, currency)],
      },
      lowestCents: Object.fromEntries(
        seated.map(({ item, seat }) => [seat, lowestOf(item, quantity, policy, currency)]),
      ),
    };
  }
  return refuseGoal(
    'over-policy',
    `${quantity} × ${cheapest.name} lists at ${formatMoney(cheapest.listCents * quantity, currency)}, and the spending policy (${setting}) allows ${formatMoney(capCents, currency)} an order.`,
  );
}

/** The deepest step that keeps the floor. The floor itself goes into no match, so no offer can show it. */
function lowestOf(
  { listCents, floorCents }: Item,
  quantity: number,
  { floorPercent, stepPercent }: Policy,
  currency: string | undefined,
): number {
  const subtotalCents = listCents * quantity;
  const leastCents =
    floorCents === null ? totalAfter(subtotalCents, floorPercent, currency) : floorCents * quantity;
  return (
    ladderOf(subtotalCents, { stepPercent, currency }).findLast((cents) => cents >= leastCents) ??
    subtotalCents
  );
}

const isSameKind = (item: Item, other: Item): boolean =>
  item.category !== '' && SAME_WORDS.compare(item.category, other.category) === 0;

const isCheaperKind = (item: Item, than: Item): boolean =>
  item.listCents < than.listCents && isSameKind(item, than);

function outOfStock(matches: Item[], quantity: number, stocked: Item[]): GoalRefusal {
  const most = matches.reduce((one, other) => ((other.stock ?? 0) > (one.stock ?? 0) ? other : one));
  const why = most.stock
    ? `The shop has only ${most.stock} of ${most.name}, not ${quantity}.`
    : `The shop has sold out of ${most.name}.`;
  return refuseGoal(
    'out-of-stock',
    why,
    stocked.filter((item) => isSameKind(item, most)),
  );
}

function noticesOn({ cents, source, typedCents, capped }: Budget, currency: string | undefined): string[] {
  const budget = formatMoney(cents, currency);
  return [
    ...(source === 'raised'
      ? [
          `${formatMoney(typedCents ?? 0, currency)} could buy nothing, so the budget was raised to ${budget}.`,
        ]
      : []),
    ...(capped ? [`The spending policy caps the budget at ${budget}.`] : []),
  ];
}

/** Asks before a budget is raised. */
export function budgetTooLow({ quantity, items: [item], budget, currency }: Order): GoalRefusal {
  const listPrice = formatMoney((item?.listCents ?? 0) * quantity, currency);
  return refuseGoal(
    'budget-too-low',
    `${formatMoney(budget.typedCents ?? 0, currency)} cannot buy ${quantity} × ${item?.name}, listed at ${listPrice}. A budget of ${formatMoney(budget.cents, currency)} can.`,
    [],
    { quantity, budgetCents: budget.cents },
  );
}
