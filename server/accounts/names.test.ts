import { expect, test } from 'vitest';
import { checkName } from './names.ts';

const stopped = async (names: string[]) => {
  const refusals = await Promise.all(names.map(checkName));
  return names.filter((_, index) => refusals[index]);
};

test('rude and invisible names are stopped, disguised or not', async () => {
  const names = [
    'sh1t',
    'Fuuuck you',
    'fvck',
    'BigDick99',
    'xXmotherfuckerXx',
    'asshole',
    'bullshit',
    'shit_head',
  ];
  names.push('Shitty deals', 'ｆｕｃｋ', '\u200b\u3164');
  expect(await stopped(names)).toEqual(names);
});

test('real names that hold a rude word are let through', async () => {
  const names = 'Dickinson Harshit Fukuda Annalise Semenov Cummings Scunthorpe Pornchai Yamashita 李雷 🦊';
  expect(await stopped([...names.split(' '), 'Player 455', 'Seat 717'])).toEqual([]);
});
