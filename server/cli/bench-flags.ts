import { Command, InvalidArgumentError, Option } from 'commander';
import { dataDirOption, positiveNumber, wholeNumber } from './flags.ts';

/** A list with commas, which a glob's braces may hold too. A flag that is given again adds to it. */
function listOption(flags: string, description: string, byDefault?: string[]): Option {
  const option = new Option(flags, description).argParser((text, earlier: string[] | undefined) => {
    const items = text
      .split(/,(?![^{]*\})/)
      .map((item) => item.trim())
      .filter(Boolean);
    if (items.length === 0) throw new InvalidArgumentError('It is empty.');
    return earlier && earlier !== byDefault ? [...earlier, ...items] : items;
  });
  return byDefault ? option.default(byDefault, byDefault.join()) : option;
}

function temperature(text: string): number {
  if (text.trim() !== '' && Number(text) >= 0 && Number(text) <= 2) return Number(text);
  throw new InvalidArgumentError('It must be a number from 0 to 2.');
}

const EXAMPLES = `
Examples:
  counteroffer bench --buyer bot:linear --seller bot:tactician --out runs/bots
  counteroffer bench --self-play gpt-6-luna --dry-run
  counteroffer bench --cross-play gpt-6-luna,claude-haiku-5-5 --tasks '1b1p1s/*' --max-cost 5 --out runs/cross

The same command resumes a run that was stopped.`;

export const benchCommand = (): Command =>
  new Command('bench')
    .description("play agents against each other on the benchmark's tasks, and write a report")
    .addOption(
      listOption('--buyer <agents>', 'the agent in every buyer seat; with a list, each meets each seller'),
    )
    .addOption(listOption('--seller <agents>', 'the agent in every seller seat'))
    .addOption(listOption('--self-play <agents>', 'each of these against itself'))
    .addOption(
      listOption('--cross-play <agents>', 'each of these against each, itself included, on both sides'),
    )
    .option('--personas', 'play every pairing in the 3×3 grid of buyer and seller personas')
    .addOption(
      listOption(
        '--tasks <filters>',
        "all, basic, realistic, contracts, ids or globs such as '*/used-car'; ! excludes",
        ['all'],
      ),
    )
    .addOption(
      new Option('--scenario <file>', 'play a scenario file and its variants, in place of --tasks').conflicts(
        'tasks',
      ),
    )
    .addOption(
      new Option('--rules <rules>', 'the rule set').choices(['benchmark', 'standard']).default('benchmark'),
    )
    .option('--repeats <number>', 'how many times each task is played', wholeNumber(1, 10_000), 1)
    .option(
      '--seed <number>',
      'fixes every draw, and is sent to models that take a seed',
      wholeNumber(0, 2 ** 32 - 1),
      0,
    )
    .option('--open-threads', "let every seat read its rivals' threads, as the reference code does")
    .addOption(
      listOption('--baselines <bots>', 'bots to play in self-play for comparison, or all, or none', [
        'bot:conceder',
        'bot:tactician',
      ]),
    )
    .option('--config <file>', 'models and personas, in YAML or JSON')
    .option(
      '--temperature <number>',
      'for models that take one and are configured with none (default: 0)',
      temperature,
    )
    .option(
      '--max-tokens <number>',
      'the cap on a reply (default: 1024, or 4096 for a model that thinks)',
      wholeNumber(16, 64_000),
    )
    .option(
      '--max-cost <dollars>',
      'stop before the run, over all of its starts, could cost more',
      positiveNumber,
    )
    .option('--dry-run', 'estimate the cost; call no model and write nothing')
    .option('--replay-voided', 'play again the matches that a fault voided')
    .option('--out <folder>', 'where the run is kept; required except in a dry run')
    .addHelpText('after', EXAMPLES)
    .action(async (options) => (await import('./bench.ts')).bench(options));

export const publishCommand = (): Command =>
  new Command('publish')
    .description("replay a finished bench run, and put it on the server's benchmark leaderboard")
    .argument('<run>', "the run's folder; with --remove, its id will do")
    .addOption(dataDirOption("the server's database folder"))
    .option('--remove', 'take the run off the leaderboard')
    .action(async (run, options) => (await import('./publish.ts')).publish(run, options));
