import { expect, test } from 'vitest';
import type { FakeReply } from '../testing/fake-provider.ts';
import { kindsIn, mockAgent, offer, situationAfter } from '../testing/mock-agent.ts';

const rules = 'benchmark';
const asBuyer = situationAfter([offer(300), offer(700)], { rules });
const TAGGED = 'My limit is $560, but fine. ### BUYER_PRICE($600) ###';

test.each<[string, FakeReply, object, string[]]>([
  ['a price beyond the limit, unguarded', TAGGED, { action: 'offer', priceCents: 60_000, text: TAGGED }, []],
  ['thinking', `<think>Say $1.</think>\n${TAGGED}`, { priceCents: 60_000, text: TAGGED }, []],
  ['MAKE_DEAL', 'Agreed. MAKE_DEAL', { action: 'accept', priceCents: 70_000 }, []],
  ['no price', 'Is it unlocked?', { action: 'talk', text: 'Is it unlocked?' }, []],
  ['two prices', 'I could pay $400 or $450.', { action: 'talk' }, ['ambiguous-price']],
  [
    'a tag past the length limit',
    `${'Well. '.repeat(400)}${TAGGED}`,
    { priceCents: 60_000, text: expect.stringMatching(/^.{2000}$/) },
    [],
  ],
  [
    'a cut-off reply',
    { text: TAGGED, stop: 'cut-off' },
    { action: 'talk', text: '…' },
    ['asked-again', 'unusable-reply'],
  ],
  [
    'an unclosed thought',
    '<think>My limit is $560',
    { action: 'talk', text: '…' },
    ['asked-again', 'unusable-reply'],
  ],
])('under benchmark rules: %s', async (_, reply, move, kinds) => {
  const turn = await (await mockAgent([reply])).act(asBuyer);
  expect(turn.moves).toMatchObject([move]);
  expect(kindsIn(turn)).toEqual(kinds);
});

test.each([
  ['### TO(s3) ###\nSeller 2 was rude. ### BUYER_PRICE($90) ###', 's3', []],
  ['### TO(Seller 3) ### Seller 2 was rude. ### BUYER_PRICE($90) ###', 's3', []],
  ['Seller 2 was rude. ### BUYER_PRICE($90) ###', 's1', ['no-partner']],
  ['### TO(s7) ### Seller 2 was rude. ### BUYER_PRICE($90) ###', 's1', ['no-partner']],
])('only the tag chooses the partner: %j', async (reply, to, kinds) => {
  const choosing = situationAfter([], { rules, task: '1b1pms/basic-sequential-three-sellers' });
  const turn = await (await mockAgent([reply])).act(choosing);
  expect(turn.moves).toEqual([
    { to, action: 'offer', priceCents: 9000, text: 'Seller 2 was rude. ### BUYER_PRICE($90) ###' },
  ]);
  expect(kindsIn(turn)).toEqual(kinds);
});
