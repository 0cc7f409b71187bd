import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatMoney } from '../../shared/price/money.ts';
import { form } from '../agents/testing/mock-agent.ts';
import { CAR, Client } from '../testing/client.ts';
import { mockModel } from '../testing/models.ts';
import { serve } from '../testing/server.ts';

const NOTE = 'Canary in the private note';
const TASKS = {
  [CAR]: ['b1', 's1'],
  '1b1pms/basic-parallel-two-sellers': ['b1', 's1', 's2'],
  'mb1p1s/used-car': ['b1', 'b2', 's1'],
  'mbmpms/used-car': ['b1', 'b2', 's1', 's2'],
};
// No price, score or time in a match can be mistaken for these.
const LIMITS = { b1: 1_812_347, b2: 1_934_561, s1: 1_176_543, s2: 1_098_763 };

const spellings = (cents) => [String(cents), String(cents / 100), formatMoney(cents, undefined)];

/** Asks for everything that the API will say about a match. */
const lookEverywhere = (client, id, codes) =>
  Promise.all(
    [
      `/matches/${id}`,
      `/matches/${id}/briefing`,
      '/matches',
      '/me/matches',
      '/me',
      '/tasks',
      '/agents',
      '/leaderboard',
    ]
      .concat(codes.map((code) => `/invites/${code}`))
      .map(client.get),
  );

test(
  'no limit, note, token or invite reaches anyone else over HTTP or sockets',
  { timeout: 120_000 },
  async () => {
    const { agent, provider } = await mockModel(({ body }) =>
      body.response_format
        ? form('talk', null, 'Tell me more.', { note: NOTE })
        : `<think>${NOTE}</think>Tell me more.`,
    );
    const { url, logged } = await serve({ config: { agents: [agent] } });
    let notesRevealed = 0;

    const anyMatch = fc.record({
      task: fc.constantFrom(...Object.keys(TASKS)),
      rules: fc.constantFrom('standard', 'standard', 'benchmark'),
      others: fc.array(fc.constantFrom('invite', 'mock', 'bot:boulware'), { minLength: 3, maxLength: 3 }),
      actions: fc.array(fc.constantFrom('offer', 'talk', 'reject', 'beyond'), { minLength: 4, maxLength: 6 }),
    });
    const property = fc.asyncProperty(anyMatch, async ({ task, rules, others, actions }) => {
      const seats = Object.fromEntries(TASKS[task].map((seat, i) => [seat, i === 0 ? 'me' : others[i - 1]]));
      const limitsCents = Object.fromEntries(TASKS[task].map((seat) => [seat, LIMITS[seat]]));
      const host = await Client.guest(url, 'Private Name');
      const { match, invites } = await host.start(seats, {
        task,
        rules,
        limitsCents,
        askingCents: 2_500_000,
        maxRounds: 100,
      });
      const { id } = match;
      const people = { b1: host };
      for (const seat of Object.keys(invites)) people[seat] = await Client.guest(url);
      const everyone = { ...people, stranger: await Client.guest(url), spectator: new Client(url) };
      const sockets = await Promise.all(Object.values(everyone).map((client) => client.connect()));
      await Promise.all(sockets.map(({ ask }) => ask('match:watch', { matchId: id })));
      await Promise.all(
        Object.values(everyone).map((client) => lookEverywhere(client, id, Object.values(invites))),
      );
      for (const [seat, code] of Object.entries(invites)) await people[seat].post(`/invites/${code}`);

      for (const [step, action] of actions.entries()) {
        for (const [seat, person] of Object.entries(people)) {
          const { turn } = await person.view(id);
          const far = seat[0] === 'b' ? 100_000 : 9_000_000;
          const move = {
            offer: { priceCents: far },
            talk: { text: 'Hm.' },
            reject: { action: 'reject' },
            beyond: { priceCents: far, action: 'accept' },
          }[action];
          const moves = (turn?.to ?? [undefined]).slice(0, turn?.pick ? 1 : 3).map((to) => ({ ...move, to }));
          await person.post(`/matches/${id}/moves`, { key: `${step}`, turnId: turn?.id ?? 'none', moves });
        }
      }
      await Promise.all(Object.values(everyone).map((client) => lookEverywhere(client, id, [])));
      for (const { socket } of sockets) socket.close();

      for (const [who, client] of Object.entries(everyone)) {
        // Agents among themselves can end a market, and the reveal is then everyone's.
        const beforeTheReveal = client.received.filter((text) => !/"status":"ended"/.test(text));
        const ended = beforeTheReveal.length < client.received.length;
        const heard = beforeTheReveal.filter((text) => !(ended && text.startsWith('{"briefing"'))).join('\n');
        const secrets = [
          NOTE,
          ...TASKS[task].flatMap((seat) => (seat === who ? [] : spellings(LIMITS[seat]))),
          ...Object.values(everyone).flatMap(({ token }) => token ?? []),
          ...(who === 'b1' ? [] : Object.values(invites)),
        ];
        expect(secrets.filter((secret) => heard.includes(secret))).toEqual([]);
        expect(who in people).toBe(heard.includes(String(LIMITS[who])));
      }

      for (const person of Object.values(people)) await person.post(`/matches/${id}/leave`);
      const revealed = await host.until(id, (view) => view.outcome);
      notesRevealed += revealed.messages.filter(({ note }) => note === NOTE).length;
      const told = JSON.stringify(provider.requests.splice(0).map(({ body }) => body)) + logged.join();
      expect(
        [...spellings(LIMITS.b1), 'Private Name', host.token].filter((secret) => told.includes(secret)),
      ).toEqual([]);
    });
    await fc.assert(property, { seed: 3, numRuns: 10, endOnFailure: true });
    expect(notesRevealed).toBeGreaterThan(0);
  },
);
