import { randomInt } from 'node:crypto';
import { customAlphabet } from 'nanoid';
import type { Random } from '../shared/random.ts';

const randomText = customAlphabet('0123456789abcdefghijklmnopqrstuvwxyz');

/** Sorts by creation, which keeps index writes together and lets lists page by id. */
export const newId = (now = Date.now()): string => now.toString(36).padStart(9, '0') + randomText(11);

/** A token or invite code: over 128 random bits. */
export const newSecret = (): string => randomText(26);

const RANGE = 2 ** 47;

/** For drawing limits. From a seeded generator, the public scale and one limit would give the other. */
export const secureRandom: Random = () => randomInt(RANGE) / RANGE;
