import type { Side, Story } from './schema.ts';

const plain: Side = { headline: [], situation: [], knowledge: [], alternative: ['Your limit is {limit}.'], aim: [], arguments: [], answers: [] };
export const STORIES: Record<string, Story> = new Proxy({}, { get: () => ({ buyer: plain, seller: plain }) });
