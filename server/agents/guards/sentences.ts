import { formatMoney } from '../../../shared/price/money.ts';
import type { Play, Stance } from './stance.ts';
import { guessesLimit } from './stated-limit.ts';
import { lastHeard } from './words.ts';

const NEW_OFFER = ['I can do PRICE.', 'How about PRICE?', 'My offer is PRICE.', "Let's say PRICE."];
const SAME_OFFER = ['My offer is still PRICE.', "I'm staying at PRICE."];

/** Says the move and nothing more, except to turn aside a guess at the limit. */
export function plainSentence(play: Play, stance: Stance): string {
  const deflects = play.action !== 'accept' && guessesLimit(lastHeard(stance));
  return `${deflects ? 'I keep my own numbers to myself. ' : ''}${moveSentence(play, stance)}`;
}

function moveSentence(
  { action, priceCents }: Play,
  { ownCents, round, lastRound, currency }: Stance,
): string {
  const price = formatMoney(priceCents ?? 0, currency);
  if (action === 'accept') return `I accept ${price}.`;
  if (action === 'reject') return 'No, thank you.';
  if (action === 'quit') return "I'll leave it there. Thank you for your time.";
  if (action === 'talk') return "Let's keep to the price. What do you have in mind?";
  if (lastRound) return `This is the last round. I offer ${price}.`;
  const sentences = priceCents === ownCents ? SAME_OFFER : NEW_OFFER;
  return (sentences[round % sentences.length] as string).split('PRICE').join(price);
}
