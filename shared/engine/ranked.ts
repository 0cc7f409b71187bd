import { isServerAgent, type Setup } from './state.ts';

/** Only drawn, unchanged one-to-one matches against the server's agents are comparable enough to rank. */
export const isRanked = ({ rules, overrides, mode, legs, seats }: Setup): boolean =>
  rules === 'standard' &&
  overrides.length === 0 &&
  mode === 'single' &&
  legs === 1 &&
  seats.some(({ kind }) => isServerAgent(kind));
