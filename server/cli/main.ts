#!/usr/bin/env node
import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { DEFAULT_AGENTS } from '../../shared/shop/limits.ts';
import { UserError } from '../user-error.ts';
import { benchCommand, publishCommand } from './bench-flags.ts';
import { positiveNumber, wholeNumber } from './flags.ts';
import { resetPasswordCommand } from './reset-password.ts';

// Each command loads its own code when it runs, so that none pays for another's start-up.
const program = new Command('counteroffer').description(manifest.description).version(manifest.version);

program
  .command('serve')
  .description('serve the game, its API and its sockets on one port')
  .option('--port <number>', 'the port; 0 picks a free one', wholeNumber(0, 65_535), 3000)
  .option('--host <address>', 'the address to listen on; 0.0.0.0 lets other machines in', '127.0.0.1')
  .option('--data-dir <folder>', 'where the database is kept', './data')
  .option('--config <file>', 'models, personas and spending caps, in YAML or JSON')
  .option('--catalog <file>', 'what the shop sells, in CSV, xlsx or JSON; a sample if left out')
  .option(
    '--rate-limit-scale <factor>',
    'multiply rate limits and quotas, but never money',
    positiveNumber,
    1,
  )
  .action(async (options) => (await import('./serve.ts')).serve(options));

program
  .command('parse')
  .description('read prices out of messages: JSON lines in, JSON lines out')
  .action(async () => (await import('./parse.ts')).parse());

program
  .command('shop')
  .description('send a buyer agent to bargain over a catalog, and print the close rate')
  .requiredOption('--goal <text>', 'what to buy, such as "two snapbacks under 60 dollars"')
  .option('--catalog <file>', 'CSV, xlsx or JSON with sku, name, category and price; a sample if left out')
  .option('--buyer <agent>', `a bot or model (default: ${DEFAULT_AGENTS.buyer})`)
  .option('--seller <agent>', `a bot or model (default: ${DEFAULT_AGENTS.seller})`)
  .option('--runs <number>', 'how many trips to make', wholeNumber(1, 100_000), 1)
  .option('--seed <number>', "repeats the bots' choices", wholeNumber(0, 2 ** 32))
  .option('--no-substitutes', 'never take a cheaper item of the same category')
  .option('--config <file>', "models and the shop's policy, in YAML or JSON")
  .option('--json', 'print the report as JSON')
  .action(async (options) => (await import('./shop.ts')).shop(options));

program
  .command('verify')
  .description('replay every stored match and confirm its result; exits 1 if one differs')
  .option('--data-dir <folder>', 'where the database is kept', './data')
  .action(async (options) => (await import('./verify.ts')).verify(options));

program.addCommand(benchCommand()).addCommand(publishCommand()).addCommand(resetPasswordCommand());

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  program.error(`error: ${error.message}`);
}
