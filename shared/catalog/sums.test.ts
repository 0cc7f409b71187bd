import { expect, test } from 'vitest';
import { scaleSums } from './sums.ts';

test.each([
  { text: '{$9150} new', scale: 1, reads: '$9,150 new' },
  { text: '{$12345}', scale: 1, reads: '$12,345' },
  { text: '{$19500}', scale: 0.87, reads: '$17,000' },
  { text: '{$15} to {$20}', scale: 1.13, reads: '$17 to $23' },
  { text: '{$0.50}', scale: 1, reads: '$0.50' },
  { text: '{$0.50}', scale: 0.83, reads: '$0.415' },
  { text: '{$20.00} a seat', scale: 0.83, reads: '$16.60 a seat' },
  { text: '{$3900.00} a ton', scale: 0.83, reads: '$3,237 a ton' },
  { text: '45,000 miles', scale: 1.25, reads: '45,000 miles' },
])('"$text" at $scale reads "$reads"', ({ text, scale, reads }) => {
  expect(scaleSums(text, scale, undefined)).toBe(reads);
});

test.each([
  ['{$1234.50}', 'EUR', '€1.234,50'],
  ['{$0.415}', 'EUR', '€0,415'],
  ['{$0.50}', 'JPY', '¥0.50'],
  ['{$120000}', 'INR', '₹1,20,000'],
])('"%s" in %s reads "%s"', (text, currency, reads) => {
  expect(scaleSums(text, 1, currency)).toBe(reads);
});
