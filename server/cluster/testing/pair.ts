import { Client } from '../../testing/client.ts';
import { databaseUrlFor } from '../../testing/postgres.ts';
import { serve } from '../../testing/server.ts';

/** Two servers that share only a database. The first is the leader. */
export async function servePair(options: Parameters<typeof serve>[0] = {}) {
  const leader = await serve(options);
  const other = await serve({ ...options, databaseUrl: await databaseUrlFor(leader.dataDir) });
  return { leader, other, both: [leader, other] };
}

/** The same person, at another server. */
export const at = ({ url }: { url: string }, { token, id }: Client) => new Client(url, token, id);

export const talk = (text: string) => ({ action: 'talk', text });
export const textsOf = ({ messages }) => messages.map(({ text }) => text);

export const SOON = { timeout: 40_000, interval: 25 };
