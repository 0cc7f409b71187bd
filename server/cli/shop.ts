import type { Message } from '../../shared/protocol/match.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import { Wish } from '../../shared/protocol/shop.ts';
import { drawSeed } from '../../shared/random.ts';
import { DEFAULT_AGENTS } from '../../shared/shop/limits.ts';
import { createAgents } from '../agents/registry.ts';
import { loadConfig } from '../config/load.ts';
import { secureRandom } from '../ids.ts';
import { playTrips } from '../shop/headless.ts';
import { loadCatalog } from '../shop/load-catalog.ts';
import { planOrder } from '../shop/order.ts';
import { tripOutcome } from '../shop/outcome.ts';
import { describeReport, reportOn, reportRefusal, type Report } from '../shop/report.ts';
import { findParties } from '../shop/setup.ts';
import { UserError } from '../user-error.ts';
import { checked } from '../web/input.ts';
import { faultLog } from './fault-log.ts';

interface ShopOptions {
  goal: string;
  catalog?: string;
  buyer?: string;
  seller?: string;
  runs: number;
  seed?: number;
  substitutes: boolean;
  config?: string;
  json?: boolean;
}

export async function shop({
  goal,
  substitutes,
  runs,
  seed = drawSeed(secureRandom),
  ...options
}: ShopOptions): Promise<void> {
  const config = loadConfig(options.config);
  const agents = createAgents(config, process.env);
  const { buyer = DEFAULT_AGENTS.buyer, seller = config.shop.seller ?? DEFAULT_AGENTS.seller } = options;
  const parties = findParties(agents, { buyer, seller });
  if (isRefusal(parties)) throw new UserError(parties.error.message);
  const wish = checked(Wish, { goal, substitutes });
  if (isRefusal(wish)) throw new UserError(wish.error.message);
  const catalog = await loadCatalog(options.catalog);
  for (const notice of catalog.notices) console.error(`warning: ${notice}`);

  let conversation: readonly Message[] = [];
  const print = (report: Report) =>
    console.log(options.json ? JSON.stringify(report) : describeReport(report, conversation));
  const plan = planOrder(wish.value, catalog, config.shop);
  if (isRefusal(plan)) return print(reportRefusal(plan, runs));

  const plans = Array.from({ length: runs }, () => plan);
  const session = { plans, agents, parties, maxRounds: config.shop.rounds, seed, log: faultLog() };
  const outcomes = await playTrips(session, (state) => {
    if (runs === 1) conversation = state.messages;
    return tripOutcome(plan.order, state);
  });
  print(reportOn(outcomes, plan.order));
}
