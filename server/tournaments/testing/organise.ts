import { vi } from 'vitest';
import { signedIn } from '../../testing/accounts.ts';
import type { Client } from '../../testing/client.ts';

export const BOTS = ['bot:conceder', 'bot:linear', 'bot:tit-for-tat', 'bot:boulware', 'bot:tactician'];

/** A new tournament of one scenario at full speed, and the ways to drive it as its organiser. */
export async function organise(server: { url: string; dataDir: string }, plan: object, as?: Client) {
  const organiser = as ?? (await signedIn(server, 'organiser'));
  const made = await organiser.post('/tournaments', {
    name: 'Cup',
    scenarios: ['used-car'],
    paceSeconds: 0,
    ...plan,
  });
  if (made.error) throw new Error(made.error.message);
  const path = `/tournaments/${made.tournament.id}`;
  const see = async (client = organiser) => (await client.get(path)).tournament;
  const until = (wanted: (view) => unknown, client = organiser) =>
    vi.waitUntil(() => see(client).then((view) => wanted(view) && view), { timeout: 60_000, interval: 25 });
  return {
    organiser,
    path,
    made: made.tournament,
    see,
    until,
    step: (name: string, body?: object) => organiser.post(`${path}/${name}`, body),
    reaches: (status: string) => until((view) => view.status === status),
    games: async (query = '') => (await organiser.get(`${path}/games${query}`)).games,
    /** A player's open match, once they have one other than this. */
    nextMatch: async (player: Client, last?: string): Promise<string> =>
      (await until(({ you }) => you.matchId && you.matchId !== last, player)).you.matchId,
  };
}

/** Offers the whole zone away, and takes what is offered where that is allowed. */
export async function giveIn(player: Client, matchId: string) {
  for (;;) {
    const view = await player.until(matchId, ({ turn, outcome }) => turn ?? outcome);
    if (view.outcome) return view;
    const offered = view.messages.at(-1)?.action === 'offer';
    await player.move(
      matchId,
      offered ? { action: 'accept', confirm: true } : { action: 'offer', priceCents: view.you.limitCents },
    );
  }
}

export const limitsOf = ({ seats }) => seats.map(({ limitCents }) => limitCents);
