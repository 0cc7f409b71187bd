import { existsSync, readFileSync } from 'node:fs';
import pLimit from 'p-limit';
import { describe, expect, test } from 'vitest';
import { toCents } from '../../shared/price/money.ts';
import { CAR, Client } from '../testing/client.ts';
import { serve } from '../testing/server.ts';

// Results of AgenticPay's own environments on scripted offers, replayed here through the public API.
const FOLDER = '../shared/benchmark';
const read = (name) => JSON.parse(readFileSync(`${FOLDER}/${name}-vectors.json`, 'utf8'));

async function startTable() {
  const { url } = await serve({ rateLimitScale: 1e6 });
  const { tasks } = await new Client(url).get('/tasks');
  const guests = await Promise.all(
    ['b1', 'b2', 'b3', 's1', 's2', 's3'].map(async (seat) => [seat, await Client.guest(url)]),
  );
  const players = Object.fromEntries(guests);
  const sockets = Object.fromEntries(
    await Promise.all(guests.map(async ([seat, guest]) => [seat, await guest.connect()])),
  );

  /** A round is a list of [buyer number, seller number, bid, ask]. */
  return async function play(task, rounds, options = {}) {
    const { seats } = tasks.find(({ id }) => id === task);
    const wanted = Object.fromEntries(seats.map(({ seat }) => [seat, seat === 'b1' ? 'me' : 'invite']));
    const { match, invites } = await players.b1.start(wanted, { task, rules: 'benchmark', ...options });
    for (const [seat, code] of Object.entries(invites)) await players[seat].post(`/invites/${code}`);
    const matchId = match.id;
    let outcome = null;
    for (const [index, round] of rounds.entries()) {
      const bids = round.map(([b, s, bid]) => ({ from: `b${b}`, to: `s${s}`, priceCents: toCents(bid) }));
      const asks = round.map(([b, s, , ask]) => ({ from: `s${s}`, to: `b${b}`, priceCents: toCents(ask) }));
      const moves = match.opener === 'buyer' ? [...bids, ...asks] : [...asks, ...bids];
      for (const seat of new Set(moves.map(({ from }) => from))) {
        const { turn } = (await sockets[seat].ask('match:watch', { matchId })).match;
        const mine = moves.filter(({ from }) => from === seat);
        ({ outcome } = (
          await sockets[seat].ask('match:move', { matchId, key: `${index}`, turnId: turn.id, moves: mine })
        ).update);
      }
    }
    return outcome;
  };
}

const resultOf = ({ status, price, rounds, validDeal, scores, buyer, seller }) => ({
  status,
  priceCents: price && toCents(price),
  rounds,
  validDeal,
  ...(buyer && { buyer: `b${buyer}`, seller: `s${seller}` }),
  scores: Object.fromEntries(Object.entries(scores).map(([name, value]) => [name, expect.closeTo(value, 6)])),
});

describe.skipIf(!existsSync(FOLDER))('the reference’s results are reproduced', () => {
  test('for every score vector', async () => {
    const play = await startTable();
    const { vectors } = read('score');
    expect.assertions(vectors.length);
    await pLimit(20).map(vectors, async ({ id, buyerMax, sellerMin, maxRounds, offers, expect: result }) => {
      const limitsCents = { b1: toCents(buyerMax), s1: toCents(sellerMin) };
      const outcome = await play(
        CAR,
        offers.map((prices) => [[1, 1, ...prices]]),
        { limitsCents, maxRounds },
      );
      expect({ id, ...outcome }).toMatchObject({ id, ...resultOf(result) });
    });
  });

  test('for every market play', async () => {
    const play = await startTable();
    const { plays } = read('market');
    expect.assertions(plays.length);
    await pLimit(20).map(plays, async ({ id, task, legs }) => {
      const outcome = await play(
        task,
        legs.flatMap(({ script }) => script),
      );
      expect({ id, legs: outcome.legs ?? [outcome] }).toMatchObject({
        id,
        legs: legs.map((leg) => resultOf(leg.expect)),
      });
    });
  });
});
