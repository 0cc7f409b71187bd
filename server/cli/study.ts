import { Argument, Command } from 'commander';
import { readTemplates, TEMPLATES } from '../studies/templates.ts';
import { filled, wholeNumber } from './flags.ts';

const load = () => import('../studies/command-line.ts');

export function studyCommand(): Command {
  const study = new Command('study').description('start a study file, check it, or pilot it');
  study
    .command('template')
    .description('print a study file to start from')
    .addArgument(
      new Argument('[name]', 'which one').choices(TEMPLATES.map(({ id }) => id)).default(TEMPLATES[0].id),
    )
    .action(async (name) => {
      const { templates } = await readTemplates();
      process.stdout.write(templates.find(({ id }) => id === name)?.source ?? '');
    });
  const on = (name: string, description: string) =>
    study
      .command(name)
      .description(description)
      .argument('<file>', 'the study, in YAML or JSON')
      .option('--config <file>', 'the models that it names, in YAML or JSON')
      .option('--json', 'print the report as JSON');
  on('check', 'give the line and field of each mistake, or else the hash; exits 1 on a mistake').action(
    async (file, options) => (await load()).check(file, options),
  );
  on('pilot', 'send simulated participants through it, and estimate its cost and duration')
    .option('--participants <number>', 'how many to send', wholeNumber(1, 1000), 300)
    .option('--models', 'call the real models, which is billed; otherwise a bot takes their place')
    .option('--out <folder>', "write the pilot's export there", filled)
    .action(async (file, options) => (await load()).pilot(file, options));
  return study;
}
