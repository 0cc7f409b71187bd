/** Builders for patterns over plain words: lower case, one space apart, contractions spelled out. */

type Choices = readonly string[];

export const oneOf = (...choices: Choices): string => `(?:${choices.join('|')})`;

/** Up to `count` other words. Every gap in the grammar is bounded, which keeps matching linear. */
export const gap = (count: number): string => `(?: \\S+){0,${count}}`;

export const containing = (...choices: Choices): RegExp => new RegExp(`\\b${oneOf(...choices)}(?= |$)`);
export const opening = (...choices: Choices): RegExp => new RegExp(`^${oneOf(...choices)}(?= |$)`);
export const ending = (...choices: Choices): RegExp => new RegExp(`\\b${oneOf(...choices)}$`);
export const exactly = (...choices: Choices): RegExp => new RegExp(`^${oneOf(...choices)}$`);
