import type { Rules } from '../../shared/protocol/match.ts';
import { counted } from '../ui/words.ts';

export const RULES_IN_A_LINE: Record<Rules, string> = {
  standard: 'Each side has a secret limit, a deal closes when one accepts, and you may walk away.',
  benchmark:
    'AgenticPay as published: fixed limits, no walking away, and a deal when both prices are equal at a round’s end.',
};

export const clockInWords = (seconds: number): string =>
  `${seconds % 60 === 0 ? counted(seconds / 60, 'minute') : counted(seconds, 'second')} a turn`;
