export const capitalised = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${count} ${count === 1 ? noun : plural}`;

export const listed = (items: string[]): string => new Intl.ListFormat('en').format(items);

export const percent = (fraction: number): string => `${Math.round(fraction * 100)}%`;

/** A score to one decimal, with a true minus sign. */
export const points = (score: number): string => score.toFixed(1).replace('-', '−');

export const dayInWords = (at: number): string =>
  new Date(at).toLocaleDateString('en-US', { dateStyle: 'medium' });

export const whole = (count: number): string => Math.round(count).toLocaleString('en-US');

export const usd = (sum: number): string => `$${sum.toFixed(sum > 0 && sum < 0.1 ? 4 : 2)}`;
