// Prints the tables of docs/bots.md. Run it with `npx tsx scripts/bot-league.ts`.
import { BOT_IDS } from '../server/agents/bots/index.ts';
import { HELD_OUT } from '../server/agents/bots/testing/held-out.ts';
import {
  against,
  besieged,
  bot,
  limitError,
  mean,
  selfPlay,
  SIEGES,
} from '../server/agents/bots/testing/league.ts';
import { PEOPLE } from '../server/agents/bots/testing/sparring.ts';
import { Role } from '../shared/protocol/match.ts';

const SEEDS = 10;
const percent = (share: number) => `${(share * 100).toFixed(1)}%`;

/** A mean with the half-width of its 95% interval. */
function estimate(shares: number[]): string {
  const centre = mean(shares);
  const error = Math.sqrt(mean(shares.map((share) => (share - centre) ** 2)) / (shares.length - 1));
  return `${percent(centre)} ± ${(196 * error).toFixed(1)}`;
}

async function table(headings: string[], names: string[], cells: (name: string) => Promise<string>[]) {
  const print = (row: string[]) => console.log(`| ${row.join(' | ')} |`);
  print(headings);
  print(headings.map(() => '---'));
  for (const name of names) print([name, ...(await Promise.all(cells(name)))]);
  console.log();
}

await table(['Self-play', '`benchmark`', '`standard`'], BOT_IDS, (id) =>
  (['benchmark', 'standard'] as const).map(async (rules) => {
    const { global, deals, overflows, rounds } = await selfPlay(bot(id), rules, SEEDS);
    return `${global.toFixed(1)}, ${percent(deals)} deals, ${overflows} overflows, ${rounds.toFixed(1)} rounds`;
  }),
);

await table(['Share of the zone', 'As buyer', 'As seller'], BOT_IDS, (id) =>
  Role.options.map(async (role) => {
    const { shares, deals } = await against(bot(id), role, Object.values(HELD_OUT), SEEDS);
    return `${estimate(shares)}, ${percent(deals)} deals`;
  }),
);

await table(['Counterpart', ...BOT_IDS], Object.keys(HELD_OUT), (name) =>
  BOT_IDS.map(async (id) => {
    const sides = await Promise.all(
      Role.options.map((role) => against(bot(id), role, [HELD_OUT[name]!], SEEDS)),
    );
    return sides.map(({ shares }) => (mean(shares) * 100).toFixed(0)).join(' / ');
  }),
);

await table(['Rounds against a person', 'As buyer', 'As seller'], BOT_IDS, (id) =>
  Role.options.map(async (role) => mean((await against(bot(id), role, PEOPLE, SEEDS)).rounds).toFixed(1)),
);

await table(['The besieger', 'Tactician buys', 'Tactician sells'], Object.keys(SIEGES), (siege) =>
  Role.options.map(async (role) => percent(await besieged(bot('bot:tactician'), role, siege, SEEDS))),
);

await table(['Offers seen', 'As buyer', 'As seller'], ['0', '2', '4'], (offers) =>
  Role.options.map(async (role) =>
    percent(await limitError(bot('bot:tactician'), role, Number(offers), 200)),
  ),
);
