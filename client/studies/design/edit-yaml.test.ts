import { expect, test } from 'vitest';
import { valuesOf, withEntryMoved, withValues } from './edit-yaml.ts';

test.each(['$1,100', 'a: b # c', '10', 'true', ' padded ', 'two\n\nlines\n', '{{side}}'])(
  '%j stays text, and comments stay',
  (text) => {
    const source = withValues('# Why.\na: |\n  old\nb: { c: old } # How.\n', [
      [['a'], text],
      [['b', 'c'], text],
    ]);
    expect(valuesOf(source)).toEqual({ a: text, b: { c: text } });
    expect(source).toMatch(/# Why\..*# How\./s);
  },
);

test('an edit changes one place, though an alias shared it', () => {
  const source = 'a: &same [{ x: 1 }]\nb: *same';
  expect(valuesOf(withValues(source, [[['a', 0, 'x'], 2]]))).toEqual({ a: [{ x: 2 }], b: [{ x: 1 }] });
  expect(valuesOf(withValues(source, [[['b', 0], undefined]]))).toEqual({ a: [{ x: 1 }], b: [] });
});

test.each(['', 'pay:', 'pay: 3', 'pay: { bonus: [] }'])('what holds a field is made, in %j', (source) => {
  expect(valuesOf(withValues(source, [[['pay', 'bonus', 'from'], 'share']]))).toEqual({
    pay: { bonus: { from: 'share' } },
  });
});

test('entries move, and what is not YAML has no values', () => {
  expect(valuesOf(withEntryMoved('steps: [a, b, c]', ['steps'], 2, 0))).toEqual({ steps: ['c', 'a', 'b'] });
  expect(['a: [', 'a: *nothing'].map(valuesOf)).toEqual([undefined, undefined]);
});
