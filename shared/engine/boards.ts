import { isServerAgent, type MatchState } from './state.ts';

/** Only drawn, unchanged one-to-one matches on price alone against the server's agents, played in person, are comparable. */
export const countsOnBoards = ({ setup, handovers }: MatchState): boolean =>
  (setup.contest?.kind ?? 'ranked') === 'ranked' &&
  setup.rules === 'standard' &&
  !setup.terms &&
  setup.overrides.length === 0 &&
  setup.mode === 'single' &&
  setup.legs === 1 &&
  setup.seats.some(({ kind }) => isServerAgent(kind)) &&
  // Whoever sends an invite sets the clock, which must not cost the invited their record.
  setup.seats.every(({ occupant }) => occupant) &&
  handovers.length === 0;
