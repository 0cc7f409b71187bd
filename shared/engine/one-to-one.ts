import type { Role } from '../protocol/match.ts';

/** The seats of a one-to-one match in which the caller takes this side. */
export const oneToOne = (role: Role, counterpart: string): Record<string, string> =>
  role === 'buyer' ? { b1: 'me', s1: counterpart } : { b1: counterpart, s1: 'me' };
