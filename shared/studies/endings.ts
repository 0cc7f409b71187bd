// Apart from the schemas, so that the browser can use them without loading zod.

/** Every way in which taking part can end. Each has its own completion code. */
export const ENDINGS = {
  complete: 'Finished every step. Only these count towards a target.',
  'no-consent': 'Did not agree to take part.',
  'screened-out': 'Failed the comprehension check on every try.',
  'no-partner': 'Waited the whole time limit, and nobody came.',
  'partner-left': 'Finished the remaining steps after a partner dropped out.',
  'technical-fault': 'Finished the remaining steps after a fault of the server or a provider.',
  full: 'Found no place: the targets were met, intake was shut, or the budget was taken up.',
  'timed-out': 'Went away, and did not come back in time.',
  withdrawn: 'Asked to be erased before the end. Only a count remains.',
} as const;
export type Ending = keyof typeof ENDINGS;
export const ENDING_NAMES = Object.keys(ENDINGS) as [Ending, ...Ending[]];

/** Those who did all that they could, and are owed the base pay or credit. */
export const PAID_ENDINGS: readonly Ending[] = ['complete', 'partner-left', 'technical-fault'];

export const RECRUITERS = ['prolific', 'sona', 'connect', 'qualtrics', 'link'] as const;
export type Recruiter = (typeof RECRUITERS)[number];
