import { customAlphabet } from 'nanoid';
import { CLASS_CODE_LENGTH } from '../../shared/classes/limits.ts';

/** No character looks like another, and with no vowels no code is a word. */
const draw = customAlphabet('34679CDFGHJKMNPRTWX');

export const newClassCode = (): string => draw(CLASS_CODE_LENGTH);
export const newSeatCode = (): string => draw(10);

/** A code as it is stored, however it was typed. */
export const asCode = (typed: string): string => typed.toUpperCase().replace(/[\s-]/g, '');
