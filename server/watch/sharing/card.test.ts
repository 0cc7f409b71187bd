import { expect, test } from 'vitest';
import { accept, Game, offer } from '../../../shared/engine/testing/game.ts';
import { drawCard } from './card.ts';

const match = new Game().alternate(offer(400), accept()).view('spectator');
const cardOf = async (title: string) => (await drawCard({ match, briefing: { title } })).toString('base64');

test('a title is drawn only in a script that the font has', async () => {
  const untitled = await cardOf('A negotiation');
  expect(await cardOf('中古車')).toBe(untitled);
  expect(await cardOf('Vélo d’occasion')).not.toBe(untitled);
});
