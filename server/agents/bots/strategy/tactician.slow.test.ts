import { describe, expect, test } from 'vitest';
import { BOT_IDS } from '../index.ts';
import { HELD_OUT } from '../testing/held-out.ts';
import { against, besieged, bot, limitError, mean, selfPlay } from '../testing/league.ts';
import { SPARRING } from '../testing/sparring.ts';

const tactician = bot('bot:tactician');

test('self-play under benchmark rules scores at least 93, with every deal made and no overflow', async () => {
  const result = await selfPlay(tactician, 'benchmark', 20);
  expect(result).toMatchObject({ deals: 1, overflows: 0 });
  expect(result.global).toBeGreaterThanOrEqual(93);
});

test('self-play under standard rules with drawn limits scores at least 90', async () => {
  expect((await selfPlay(tactician, 'standard', 20)).global).toBeGreaterThanOrEqual(90);
});

describe.each(['buyer', 'seller'])('as %s', (role) => {
  test.each([
    ['held-out', HELD_OUT],
    ['sparring', SPARRING],
  ])('it takes the largest share of all the bots from the %s population', async (_name, population) => {
    const shareOf = async (id) => mean((await against(bot(id), role, Object.values(population), 4)).shares);
    const others = await Promise.all(BOT_IDS.filter((id) => id !== tactician.id).map(shareOf));
    expect(await shareOf(tactician.id)).toBeGreaterThan(Math.max(...others));
  });

  test.each([
    'holds one price throughout',
    'holds its limit, then an ultimatum',
    'feigns four concessions, then holds',
  ])('someone who knows its limit and %s wins at most three quarters of the zone', async (siege) => {
    expect(await besieged(tactician, role, siege, 4)).toBeLessThanOrEqual(0.75);
  });

  test('its first four offers leave its limit in doubt', async () => {
    expect(await limitError(tactician, role, 4, 100)).toBeGreaterThan(0.04);
  });
});
