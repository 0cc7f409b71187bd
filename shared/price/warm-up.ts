import { AFTER, BEFORE } from './cues.ts';
import { readMove } from './read-move.ts';

const SAMPLES = [
  'Nice bike. I paid 90 for mine, so would you take 120 or $10 off?',
  'I can do 140 if you add the case, but it is old',
  'Ok if you deliver. When can I come?',
  'Sure, it rides well',
  '140',
];

/** Compiles the grammar ahead of time, so that no player waits for it. V8 finishes a pattern on its second use. */
export function warmUp(): void {
  const messages = [{ from: 's1', action: 'offer', priceCents: 14_000, text: 'I can do $140. Ok?' }] as const;
  for (const text of [...SAMPLES, ...SAMPLES]) {
    for (const cue of [...Object.values(BEFORE), ...Object.values(AFTER)]) cue.test(text);
    readMove(text, { rules: 'standard', seat: 'b1', role: 'buyer', askingCents: 15_000, messages });
  }
}
