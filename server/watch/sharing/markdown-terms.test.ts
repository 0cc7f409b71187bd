import { expect, test } from 'vitest';
import { offerOn, PHONE_CONTRACT } from '../../../shared/engine/testing/contracts.ts';
import { accept, Game } from '../../../shared/engine/testing/game.ts';
import { toMarkdown } from './markdown.ts';

test('a contract’s transcript has every offer’s terms and what they were worth, with labels as text', () => {
  const terms = PHONE_CONTRACT.terms.map((term) =>
    term.id === 'delivery' ? { ...term, label: '<b>Speed' } : term,
  );
  const game = new Game({ ...PHONE_CONTRACT, terms }, { rules: 'benchmark' }).alternate(
    offerOn(450, { warranty: 24 }),
    accept(),
  );
  const markdown = toMarkdown({
    match: game.view('spectator'),
    briefing: { title: 'Phone' },
    bluffs: [],
    startedAt: '',
  });
  expect(markdown).toContain(
    '$450** with \\<b\\>Speed at 7 days, warranty at 24 months, no returns and card payment',
  );
  expect(markdown).toContain('| Warranty: 24 months, not 6 months | +$67.50 | -$32.40 |');
  expect(markdown).toContain('Joint value: $245.10 of a possible $289.35.');
  expect(markdown).not.toContain('<b>');
});
