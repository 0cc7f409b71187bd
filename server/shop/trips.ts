import { decideLeave } from '../../shared/engine/lifecycle.ts';
import { roleOf } from '../../shared/engine/thread.ts';
import type { Player } from '../../shared/protocol/api.ts';
import { isRefusal, refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import type { NewTrip, Order, Trip, TripList } from '../../shared/protocol/shop.ts';
import { BUYER_SEAT, DEFAULT_AGENTS } from '../../shared/shop/limits.ts';
import type { Database } from '../db/database.ts';
import { insertTrip } from '../db/shop-writes.ts';
import { newId, secureRandom } from '../ids.ts';
import type { Match } from '../matches/match-store.ts';
import type { Services } from '../services.ts';
import type { Catalog } from './catalog.ts';
import { budgetTooLow, planOrder } from './order.ts';
import { tripOutcome } from './outcome.ts';
import { findParties, tripSetup } from './setup.ts';

const PAGE = 20;
const NO_SUCH_TRIP = refuse('not-found', 'There is no such shopping trip.');

type Shopper = Pick<Player, 'id'>;

const orderIn = (row: { order: string }) => JSON.parse(row.order) as Order;

export const storedOrder = async ({ prisma }: Database, id: string): Promise<Order> =>
  orderIn(await prisma.trip.findUniqueOrThrow({ where: { id } }));

function tripOf(order: Order, { state }: Match): Trip {
  const { setup, status, outcome } = state;
  const { id, createdAt } = setup;
  return { id, createdAt, status, order, outcome: outcome && tripOutcome(order, state) };
}

/** A trip is an order and the match that bargains for it. Both are private to the shopper. */
export class Trips {
  constructor(private readonly services: Services) {}

  async start(player: Player, request: NewTrip, catalog: Catalog): Promise<{ trip: Trip } | Refusal> {
    const { agents, config, ledger, matches } = this.services;
    const fixed = request.catalog === 'shop' ? config.shop.seller : undefined;
    const { buyer = DEFAULT_AGENTS.buyer, seller = fixed ?? DEFAULT_AGENTS.seller, paceMs } = request;
    if (fixed && seller !== fixed) return refuse('forbidden', `seller: only ${fixed} sells this catalog.`);
    const parties = findParties(agents, { buyer, seller });
    if (isRefusal(parties)) return parties;
    const plan = planOrder(request, catalog, config.shop);
    if (isRefusal(plan)) return plan;
    const { order } = plan;
    if (order.budget.source === 'raised' && !request.raiseBudget) return budgetTooLow(order);

    const now = Date.now();
    const setup = {
      ...tripSetup(
        plan,
        parties,
        { maxRounds: config.shop.rounds, paceMs },
        { id: newId(now), now, random: secureRandom },
      ),
      patron: { playerId: player.id, seat: BUYER_SEAT },
    };
    const seated = Object.fromEntries(setup.seats.map(({ seat }) => [seat, parties[roleOf(seat)]]));
    const match = await ledger.reserving(setup, seated, player, (reservations) =>
      matches.create(setup, {
        creatorId: player.id,
        writes: [
          insertTrip({ id: setup.id, playerId: player.id, order: JSON.stringify(order) }),
          ...reservations,
        ],
      }),
    );
    return isRefusal(match) ? match : { trip: tripOf(order, match) };
  }

  async find(id: string, player: Shopper | undefined): Promise<{ trip: Trip } | Refusal> {
    const row =
      player && (await this.services.db.prisma.trip.findFirst({ where: { id, playerId: player.id } }));
    if (!row) return NO_SUCH_TRIP;
    const match = await this.services.matches.find(id);
    return isRefusal(match) ? match : { trip: tripOf(orderIn(row), match) };
  }

  /** Calls the buyer back. A deal that was already made stands. */
  async stop(id: string, player: Shopper): Promise<{ trip: Trip } | Refusal> {
    const found = await this.find(id, player);
    if (isRefusal(found)) return found;
    const change = await this.services.matches.change(id, ({ state }, now) =>
      state.outcome ? [] : decideLeave(state, BUYER_SEAT, now),
    );
    return isRefusal(change) ? change : { trip: tripOf(found.trip.order, change.match) };
  }

  /** Newest first. */
  async list(player: Shopper, before?: string): Promise<TripList> {
    const rows = await this.services.db.prisma.trip.findMany({
      where: { playerId: player.id, id: { lt: before } },
      orderBy: { id: 'desc' },
      take: PAGE + 1,
    });
    const page = rows.slice(0, PAGE);
    const matches = (await this.services.matches.store.read(page.map(({ id }) => id))).reverse();
    const trips = page.map((row, index) => tripOf(orderIn(row), matches[index] as Match));
    return { trips, next: rows.length > PAGE ? (page.at(-1)?.id ?? null) : null };
  }
}
