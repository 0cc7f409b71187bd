import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { seatTwo, type Client } from '../../testing/client.ts';

/** Two people who only talk, and remember what the server acknowledged. */
export async function talkers(url: string) {
  const { buyer, seller, id } = await seatTwo(url, { maxRounds: 100 });
  const acknowledged: string[] = [];
  let unanswered: { who: Client; turn: object; text: string } | undefined;
  const next = async () => {
    const [mine, theirs] = await Promise.all([buyer.view(id), seller.view(id)]);
    const text = `Hello ${randomUUID().replace(/\d/g, (digit) => 'ghijklmnop'[digit])}`;
    const turn = { key: text, turnId: (mine.turn ?? theirs.turn).id, moves: [{ action: 'talk', text }] };
    return { who: mine.turn ? buyer : seller, turn, text };
  };
  return {
    id,
    buyer,
    acknowledged,
    moveTo: (url: string) => void (buyer.url = seller.url = url),
    /** Plays a turn, or sends again the one that was not acknowledged. */
    async say() {
      unanswered ??= await next();
      const answer = await unanswered.who.post(`/matches/${id}/moves`, unanswered.turn);
      if (!answer.update) return answer;
      acknowledged.push(unanswered.text);
      unanswered = undefined;
      return answer;
    },
    async expectEachOnce() {
      expect((await buyer.view(id)).messages.map(({ text }) => text)).toEqual(acknowledged);
    },
  };
}

export async function expectServed(player: Client) {
  const { match } = await player.start({ b1: 'me', s1: 'bot:linear' });
  expect(await player.move(match.id, { text: 'Would you take $9,000?' })).toHaveProperty('update');
}
