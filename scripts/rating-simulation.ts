// `npx tsx scripts/rating-simulation.ts [WORLDS]` prints how well each measure finds true skill.
import { simulate } from '../server/ratings/testing/simulation.ts';

const rounded = (row: object) =>
  Object.fromEntries(Object.entries(row).map(([name, value]) => [name, Number(value.toFixed(3))]));

for (let world = 0; world < Number(process.argv[2] ?? 5); world++) {
  console.log(`World ${world}`);
  console.table((await simulate(world)).map(rounded));
}
