import type { Preview } from '../../../shared/protocol/scenarios.ts';
import { capitalised } from '../../ui/words.ts';

type Mistake = NonNullable<Preview['mistake']>;

/** A message begins with its field as a file names it, such as `buyers[0].limit`. */
const FIELD = /^\w+(?:\.[^\s.[]+|\[.*?\])* /;

export function besideItsField({ message }: Mistake): string {
  const complaint = message.replace(FIELD, '');
  return /^[a-z]/.test(complaint) ? `This ${complaint}` : complaint;
}

/** "Buyer 1, limit: This is missing." */
export function withItsPlace(mistake: Mistake): string {
  const place = mistake.path.reduce<string>(
    (words, key) => (typeof key === 'number' ? `${words.replace(/s$/, '')} ${key + 1}` : `${words}, ${key}`),
    '',
  );
  return capitalised(place ? `${place.slice(2)}: ${besideItsField(mistake)}` : mistake.message);
}
