import { z } from 'zod';
import { PASSWORD_LENGTH, USERNAME_LENGTH } from './account-limits.ts';
import { Player, PlayerName } from './api.ts';
import { Id } from './match.ts';

const Username = z
  .string()
  .trim()
  .toLowerCase()
  .min(USERNAME_LENGTH.min, `A username has at least ${USERNAME_LENGTH.min} characters.`)
  .max(USERNAME_LENGTH.max, `A username has at most ${USERNAME_LENGTH.max} characters.`)
  .regex(/^[a-z\d]+([._-][a-z\d]+)*$/, 'A username is letters and digits, which ".", "_" or "-" may join.');

const Password = z
  .string()
  .max(PASSWORD_LENGTH.max, `A password has at most ${PASSWORD_LENGTH.max} characters.`);
const NewPassword = Password.min(
  PASSWORD_LENGTH.min,
  `A password has at least ${PASSWORD_LENGTH.min} characters.`,
);

export const SignUp = z.object({
  username: Username.describe('For signing in. Only admins see it.'),
  password: NewPassword,
  name: PlayerName.shape.name.optional().describe("By default the guest's name, or else the username."),
});
export type SignUp = z.infer<typeof SignUp>;

export const SignIn = z.object({
  username: Username,
  password: Password,
  leaveGuest: z
    .boolean()
    .optional()
    .describe('Needed where the cookie is that of a guest with matches, which will be out of reach.'),
});

export const PasswordChange = z.object({ current: Password, password: NewPassword });
export const Deletion = z.object({ password: Password.optional().describe('An account must give it.') });
export const AdminCode = z.object({ code: z.string().max(100) });

export const Session = z.object({ token: z.string(), player: Player });
export type Session = z.infer<typeof Session>;

/** What only the player is told. */
export const Account = z.object({
  name: z.string().describe("The player's own name, even while it is hidden."),
  username: z.string().nullable(),
  hidden: z.boolean(),
  matches: z.int(),
});
export type Account = z.infer<typeof Account>;

export const OwnAgent = z.object({
  id: Id,
  name: z.string(),
  hasKey: z.boolean(),
  hidden: z.boolean(),
  banned: z.boolean(),
  createdAt: z.number(),
});
export type OwnAgent = z.infer<typeof OwnAgent>;

export const OwnAgents = z.object({ agents: z.array(OwnAgent), max: z.int() });
export type OwnAgents = z.infer<typeof OwnAgents>;

export const AgentKey = z.object({ agent: OwnAgent, key: z.string().describe('It is never shown again.') });
export type AgentKey = z.infer<typeof AgentKey>;
