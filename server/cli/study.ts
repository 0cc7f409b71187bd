import { Command } from 'commander';
import { wholeNumber } from './flags.ts';

const load = () => import('../studies/command-line.ts');

export function studyCommand(): Command {
  const study = new Command('study').description('check a study file, or pilot it');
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
    .option('--out <file>', 'save the export of the pilot, a zip file')
    .action(async (file, options) => (await load()).pilot(file, options));
  return study;
}
