import { expect, test } from 'vitest';
import { nameKey, withoutNames } from './names.ts';

test('order, case, accents and punctuation do not change a name', () => {
  expect(nameKey('O’Neil-García, SAM')).toBe(nameKey("sam garcia o'neil"));
});

test('names are blanked where they were typed, and other words and prices are not', () => {
  expect(
    withoutNames("Hi, I'm maría. Sam's offer of $900 is the same, Mr O'Neil.", [
      'García, Maria',
      "Sam O'Neil 900",
    ]),
  ).toBe("Hi, I'm ▒▒▒. ▒▒▒'s offer of $900 is the same, Mr ▒▒▒.");
});
