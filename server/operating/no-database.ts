import { UserError } from '../user-error.ts';

export const noDatabaseIn = (dataDir: string): UserError =>
  new UserError(`${dataDir} holds no server's database. Name its folder with --data-dir.`);
