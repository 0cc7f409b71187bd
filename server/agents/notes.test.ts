import { expect, test } from 'vitest';
import { noteOn } from './notes.ts';

const view = { seats: [{ seat: 'b1' }, { seat: 's1' }, { seat: 's2' }] };

test.each([
  { notes: ['I hold.', 'I hold.'], note: 'I hold.' },
  { notes: ['I hold.', 'I move.'], note: 'On seller 1: I hold.\nOn seller 2: I move.' },
  { notes: ['', 'I move.'], note: 'On seller 2: I move.' },
  { notes: ['', ''], note: '' },
])('the threads’ notes $notes make one', ({ notes, note }) => {
  expect(
    noteOn(
      view,
      notes.map((said, index) => ({ to: `s${index + 1}`, note: said })),
    ),
  ).toBe(note);
});
