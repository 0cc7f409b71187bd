import { expect, test } from 'vitest';
import { tableOf } from '../../../../shared/engine/table.ts';
import { offer, situationAfter } from '../../testing/mock-agent.ts';
import { createBot } from '../index.ts';
import { reactionToTrade } from './terms.ts';

const PHONE = { task: 'contract/used-smartphone', rules: 'benchmark' };

test.each([
  ['give a term', true, {}, { payment: 'transfer' }],
  ['keep the terms that the bot set', false, { payment: 'transfer' }, {}],
  ['pay more and take a term', false, {}, { returns: 'allowed' }],
  ['give one term and take another', false, {}, { payment: 'transfer', returns: 'allowed' }],
])('when they %s, a bot praises the terms: %s', (_, praises, own, theirs) => {
  const turns = [offer(300, { terms: {} }), offer(510, { terms: own }), offer(420, { terms: theirs })];
  const lines = reactionToTrade(tableOf(situationAfter(turns, PHONE).view, 'b1'));
  expect(lines[0]).toMatch(praises ? 'Those terms suit me better' : 'All told, that is better');
});

test.each(['', '$500', 'I can do $500.'])(
  'a bot notes no condition in an offer that is only kept open: %j',
  async (text) => {
    const turns = [offer(400), offer(500), offer(500, { conditional: true, text })];
    const [move] = (await createBot('bot:linear').act(situationAfter(turns))).moves;
    expect(move.action).toBe('accept');
    expect(move.text).not.toContain('condition');
  },
);
