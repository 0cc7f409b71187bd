#!/usr/bin/env node
import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { DEFAULT_AGENTS } from '../../shared/shop/limits.ts';
import { UserError } from '../user-error.ts';
import { benchCommand, publishCommand } from './bench-flags.ts';
import { readEnvFile } from './env-file.ts';
import { dataDirOption, filled, positiveNumber, wholeNumber } from './flags.ts';
import { resetPasswordCommand } from './reset-password.ts';
import { studyCommand } from './study.ts';

// Each command loads its own code when it runs, so that none pays for another's start-up.
const program = new Command('counteroffer').description(manifest.description).version(manifest.version);

const withServerFlags = (command: Command) =>
  command
    .option('--port <number>', 'the port; 0 picks a free one', wholeNumber(0, 65_535), 3000)
    .option(
      '--host <address>',
      'the address to listen on; 0.0.0.0 lets other machines in',
      filled,
      '127.0.0.1',
    )
    .addOption(dataDirOption())
    .option('--config <file>', 'models, personas and spending caps, in YAML or JSON', filled)
    .option('--catalog <file>', 'what the shop sells, in CSV, xlsx or JSON; a sample if left out', filled);

withServerFlags(program.command('serve'))
  .description('serve the game, its API and its sockets on one port; the default')
  .option(
    '--rate-limit-scale <factor>',
    'multiply rate limits and quotas, but never money',
    positiveNumber,
    1,
  )
  .action(async (options) => (await import('./serve.ts')).serve(options));

withServerFlags(program.command('doctor'))
  .description('check all that serve would use, and say what to mend; exits 1 if anything is wrong')
  .option('--no-models', 'do not ask each model for a move, which is billed')
  .action(async (options) => (await import('./doctor.ts')).doctor(options));

program
  .command('backup')
  .description('copy the SQLite database and the session secret; the server may be running')
  .argument('<folder>', 'a new folder, which can be served as it is', filled)
  .addOption(dataDirOption())
  .action(async (folder, options) => (await import('./backup.ts')).backup(folder, options));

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
  .command('copy-to-postgres')
  .description("copy a stopped server's SQLite database into the empty PostgreSQL one in DATABASE_URL")
  .addOption(dataDirOption('where the SQLite database is kept'))
  .action(async (options) => (await import('./copy-to-postgres.ts')).copyToPostgres(options));

program
  .command('verify')
  .description('replay every stored match and confirm its result; exits 1 if one differs')
  .addOption(dataDirOption())
  .action(async (options) => (await import('./verify.ts')).verify(options));

program
  .command('scenario')
  .description('work with scenario files')
  .command('check')
  .description('play a scenario with bots and say what is wrong; exits 1 if anything is')
  .argument('<file>', 'the scenario, in YAML or JSON')
  .option('--json', 'print a line of JSON for each scenario')
  .action(async (file, options) => (await import('./scenario.ts')).check(file, options));

program.addCommand(studyCommand());
program.addCommand(benchCommand()).addCommand(publishCommand()).addCommand(resetPasswordCommand());

// Commander's own default command would take a mistyped one for an argument of `serve`.
const args = process.argv.slice(2);
if (args.length === 0 || /^--(?!help$|version$)/.test(args[0] ?? '')) args.unshift('serve');

try {
  for (const [name, value] of await readEnvFile()) process.env[name] ||= value;
  await program.parseAsync(args, { from: 'user' });
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  program.error(`error: ${error.message}`);
}
