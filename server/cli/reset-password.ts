import { Command } from 'commander';
import { dataDirOption } from './flags.ts';

export const resetPasswordCommand = (): Command =>
  new Command('reset-password')
    .description('give an account a new password, and sign it out everywhere')
    .argument('<username>', "the account's username, which the admin page shows")
    .addOption(dataDirOption('where the database is kept; the server may be running'))
    .action(async (username: string, { dataDir }: { dataDir: string }) => {
      const { resetPassword } = await import('../accounts/reset-password.ts');
      console.log(await resetPassword(dataDir, username));
      console.error(`That is the new password of ${username}, who can change it on their account page.`);
    });
