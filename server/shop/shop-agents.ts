import { threadOf } from '../../shared/engine/thread.ts';
import { MAX_TEXT_LENGTH } from '../../shared/protocol/limits.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import type { Order } from '../../shared/protocol/shop.ts';
import { BUYER_SEAT, SHOP_TASK } from '../../shared/shop/limits.ts';
import type { Agent, AgentTurn, Situation, TurnContext } from '../agents/agent.ts';
import { clip } from '../agents/models/text.ts';
import type { Agents } from '../agents/registry.ts';
import { underShopRules } from './rules.ts';

type Finder = Pick<Agents, 'find'>;

/** The same agents, held to the shop's rules in a shopping trip, and untouched in any other match. */
export const withShopRules = (
  agents: Finder,
  orderOf: (matchId: string) => Promise<Order> | Order,
): Finder => ({
  find(id, role) {
    const agent = agents.find(id, role);
    if (isRefusal(agent)) return agent;
    const act: Agent['act'] = (situation, context) =>
      situation.view.task === SHOP_TASK
        ? Promise.resolve(orderOf(situation.view.id)).then((order) =>
            shopTurn(agent, order, situation, context),
          )
        : agent.act(situation, context);
    // A copy would evaluate the agent's lazy fields.
    return Object.create(agent, { act: { value: act } }) as Agent;
  },
});

/** The round in which the seller brings out the cheaper item. Most rounds are left to bargain for it. */
const switchRound = (maxRounds: number): number => (maxRounds >= 5 ? 2 : 1);

async function shopTurn(
  agent: Agent,
  order: Order,
  situation: Situation,
  context: TurnContext,
): Promise<AgentTurn> {
  const { round, maxRounds, you } = situation.view;
  const [, cheaper] = order.items;
  const onTable = cheaper && round > switchRound(maxRounds) ? 1 : 0;
  const narrowed = aboutOneItem(situation, order, onTable);
  const turn = await agent.act(narrowed, context);
  const { move, interventions } = underShopRules(narrowed, turn.moves[0] ?? {}, order);
  if (cheaper && you.role === 'seller' && round === switchRound(maxRounds)) {
    const pitch = ` If that is more than you want to spend, I also have “${cheaper.name}”, which costs less.`;
    move.text = clip(move.text, MAX_TEXT_LENGTH - pitch.length) + pitch;
  }
  return { ...turn, moves: [move], interventions: [...(turn.interventions ?? []), ...interventions] };
}

/** An agent sees the item on the table as a one-to-one match, and the cheaper item as that match's second part. */
function aboutOneItem({ view, briefing, seed }: Situation, { items }: Order, index: number): Situation {
  const seller = items[index]?.seat as string;
  const part = index > 0 && { leg: index + 1 };
  return {
    seed,
    forPerson: true,
    briefing: { ...briefing, listings: briefing.listings.filter(({ seat }) => seat === seller) },
    view: {
      ...view,
      ...part,
      legs: index + 1,
      mode: 'single',
      seats: view.seats.filter(({ seat }) => seat === BUYER_SEAT || seat === seller),
      messages: threadOf(view.messages, BUYER_SEAT, seller).map((message) => ({ ...message, ...part })),
      turn: { ...view.turn, to: [view.you.role === 'buyer' ? seller : BUYER_SEAT], pick: false },
    },
  };
}
