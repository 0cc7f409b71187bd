import type { MatchEvent, Setup } from '../../shared/engine/state.ts';
import type { Contest, View } from '../../shared/protocol/match.ts';
import { DRILLS, type DrillPlan } from './drills.ts';

// A practice match's contest says what it is: "drill:ID", "retry:MATCH", or no id for plain sparring.

type Played = { contest?: Contest };

/** Practice is nobody else's business, and is on no board. */
export const practiceTerms = (id?: `${'drill' | 'retry'}:${string}`) => ({
  contest: { kind: 'practice' as const, ...(id && { id }) },
  private: true,
});

const after = ({ contest }: Played, prefix: string) =>
  contest?.kind === 'practice' && contest.id?.startsWith(prefix)
    ? contest.id.slice(prefix.length)
    : undefined;

export const drillOf = (played: Played): DrillPlan | undefined =>
  DRILLS.find(({ id }) => id === after(played, 'drill:'));

export const originalOf = (played: Played): string | undefined => after(played, 'retry:');

/** The events that a retry takes from its original all bear the time at which it was made. */
export const isCopied = (setup: Setup, { at }: MatchEvent): boolean =>
  at === setup.createdAt && originalOf(setup) !== undefined;

/** Coaching between a study's matches would be a treatment that its design does not know of. */
export const isCoached = ({ contest }: Played): boolean => contest?.kind !== 'study';

/** Nothing that is ranked, graded or averaged on a board may be improved by a hint. */
export const allowsHints = ({ contest, counts }: Pick<View, 'contest' | 'counts'>): boolean =>
  !counts && (contest?.kind ?? 'practice') === 'practice';
