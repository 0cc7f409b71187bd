// Plays the bots' round robin that every server's ratings start from. Run it when a bot's play changes.
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { calibrate } from '../server/ratings/testing/calibrate.ts';

const filepath = 'shared/ratings/calibration.json';
const options = { ...(await resolveConfig(filepath)), filepath };
writeFileSync(filepath, await format(JSON.stringify(await calibrate()), options));
console.log(`Wrote ${filepath}`);
