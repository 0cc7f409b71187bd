import { expect } from 'vitest';
import { example, png } from '../../scenarios/testing/files.ts';
import { concede, startRanked } from '../../ratings/testing/ranked.ts';
import { signedIn } from '../../testing/accounts.ts';
import { CAR_LIMITS, Client, seatTwo } from '../../testing/client.ts';
import { BOTS, organise } from '../../tournaments/testing/organise.ts';

const SHEET = { walkAwayCents: 1_800_000, targetCents: 1_500_000, openingCents: 1_250_000 };

export async function accepted(call: Promise<{ error?: object }>) {
  const answer = await call;
  expect(answer.error).toBeUndefined();
  return answer;
}

export const sendFile = ({ url, token }: Client, path: string, body: string) =>
  accepted(
    fetch(`${url}/api${path}`, { method: 'POST', headers: { authorization: `Bearer ${token}` }, body }).then(
      (response) => response.json(),
    ),
  );

const against = async (player: Client, s1: string) =>
  (await accepted(player.start({ b1: 'me', s1 }, { limitsCents: CAR_LIMITS }))).match;

/** Ranked, daily, practice and model matches. Gives their ids. */
export async function playAlone(player: Client): Promise<string[]> {
  const played = [];
  const finish = async (match) => played.push((await concede(player, match)).id);
  for (let count = 0; count < 3; count++) await finish(await startRanked(player));
  await finish((await accepted(player.post('/daily', { paceMs: 0 }))).match);
  await finish((await accepted(player.post('/drills/anchoring', {}))).match);
  const match = await against(player, 'mock');
  await accepted(player.post(`/matches/${match.id}/preparation`, SHEET));
  await finish(match);
  await accepted(player.post(`/matches/${match.id}/wording`));
  return [...played.slice(0, 1), ...played.slice(-3)];
}

/** A match that is watched, delegated, walked out of and hidden, and one that nobody joins. */
export async function playTogether(server): Promise<void> {
  const { buyer, seller, id } = await seatTwo(server.url);
  const spectator = await Client.guest(server.url, 'Spectator');
  await accepted(spectator.post(`/matches/${id}/predictions`, { priceCents: 1_600_000 }));
  const mandate = { agent: 'bot:linear', targetCents: 1_200_000, limitCents: 1_300_000, mayClose: false };
  await accepted(buyer.post(`/matches/${id}/delegate`, mandate));
  await buyer.until(id, (view) => JSON.stringify(view).includes('"proposal":{'));
  await accepted(buyer.post(`/matches/${id}/reclaim`));
  await accepted(buyer.move(id, { action: 'offer', priceCents: 1_250_000, text: 'Zwölf fünf? 🚗' }));
  await accepted(seller.post(`/matches/${id}/leave`));
  const admin = await signedIn(server, 'admin');
  await accepted(admin.call('PATCH', `/admin/matches/${id}`, { hidden: true }));
  await accepted(buyer.post(`/matches/${(await against(buyer, 'invite')).id}/leave`));
}

export async function goShopping(player: Client): Promise<void> {
  await sendFile(player, '/shop/catalog', 'sku,name,category,price\nK1,Kite,Toys,20\n');
  const { trip } = await accepted(player.post('/shop/trips', { goal: 'two snapbacks under $60', paceMs: 0 }));
  await expect
    .poll(async () => (await player.get(`/shop/trips/${trip.id}`)).trip.outcome, { timeout: 20_000 })
    .toBeTruthy();
}

/** A tournament, a scenario and a choice of models for the TV. Gives the tournament's path. */
export async function organiseEvents(server): Promise<string> {
  const cup = await organise(server, { entrants: BOTS.slice(0, 2) });
  await cup.step('start');
  await cup.reaches('finished');
  const scenario = example(({ products }) => (products.machine.picture = png()));
  await sendFile(cup.organiser, '/scenarios', scenario);
  await accepted(cup.organiser.post('/tv/models', { models: ['mock'] }));
  return cup.path;
}

/** Gives a match against a bot, a round in. Someone else's ranked match stays open too. */
export async function leaveInPlay(player: Client): Promise<string> {
  await startRanked(await Client.guest(player.url, 'Latecomer'));
  const { id } = await against(player, 'bot:linear');
  await accepted(player.move(id, { action: 'offer', priceCents: 1_200_000 }));
  await player.until(id, ({ turn }) => turn);
  return id;
}
