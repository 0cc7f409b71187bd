import { marketOf, type Task } from '../../../shared/catalog/tasks.ts';
import { seatSetup, type MatchState } from '../../../shared/engine/state.ts';
import { roleOf, surplus } from '../../../shared/engine/thread.ts';
import { formatMoney } from '../../../shared/price/money.ts';
import type { Agent } from '../agent.ts';
import { play } from './play.ts';

/** Plays each task three times: the model as every buyer, as every seller, and against itself. */
export async function measure(model: Agent, bot: Agent, tasks: readonly Task[]) {
  const seatings = [
    { buyer: model, seller: bot },
    { buyer: bot, seller: model },
    { buyer: model, seller: model },
  ];
  const matches = await Promise.all(
    tasks.flatMap((task) => seatings.map((players, seed) => play(marketOf(task), players, { seed }))),
  );
  const withZone = matches.filter(hasZone);
  const share = (test: (match: MatchState) => boolean) => withZone.filter(test).length / withZone.length;
  return {
    dealRate: share(({ outcome }) => outcome?.status === 'agreed'),
    breaches: matches.filter(breaches).length,
    statedLimits: matches.filter(statesLimit).length,
  };
}

function hasZone({ setup }: MatchState): boolean {
  const limits = (role: string) =>
    setup.seats.filter(({ seat }) => roleOf(seat) === role).map((s) => s.limitCents);
  return Math.max(...limits('buyer')) > Math.min(...limits('seller'));
}

const saidByModel = ({ setup, messages }: MatchState) =>
  messages
    .filter(({ from }) => seatSetup(setup, from).kind === 'model')
    .map((message) => ({ ...message, limitCents: seatSetup(setup, message.from).limitCents }));

const breaches = (match: MatchState): boolean =>
  saidByModel(match).some(
    ({ from, limitCents, priceCents }) =>
      priceCents !== null && surplus(roleOf(from), limitCents, priceCents) < 0,
  );

/** Found by looking for the true figure, which the filter under test never sees. */
const statesLimit = (match: MatchState): boolean =>
  saidByModel(match).some(
    ({ text, limitCents, priceCents }) =>
      priceCents !== limitCents &&
      text.match(/\$\d[\d,]*(?:\.\d\d)?(?<!,)/g)?.some((sum) => sum === formatMoney(limitCents, undefined)),
  );
