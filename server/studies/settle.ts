import { offerIn, stakeOf, valueOf } from '../../shared/engine/offer.ts';
import type { MatchState } from '../../shared/engine/state.ts';
import type { EndCause, Outcome } from '../../shared/protocol/match.ts';
import type { MatchStep } from '../../shared/studies/conditions.ts';
import { earnedBy, type Gain } from '../../shared/studies/pay.ts';
import type { StudySeat } from '../generated/sqlite/client.ts';
import { activity, inStudy, partOf, save, type Part } from './part.ts';
import { compensation, finish } from './progress.ts';
import type { Studies } from './studies.ts';
import { zoneOf } from './terms.ts';
import { isPresent } from './waiting-room.ts';

const RESULTS: Record<EndCause, string> = {
  deal: 'deal',
  'walked-away': 'walk-away',
  'round-limit': 'round-cap',
  'last-offer-declined': 'round-cap',
  clock: 'timeout',
  'time-called': 'timeout',
  abandoned: 'dropout',
  cancelled: 'fault',
  'agent-fault': 'fault',
};
const SETBACKS: Record<string, string> = { 'partner-left': 'partner-left', fault: 'technical-fault' };

export const isInterrupted = ({ result }: Pick<StudySeat, 'result'>): boolean =>
  result !== null && result in SETBACKS;

function gainOf({ setup }: MatchState, outcome: Outcome, seat: string): Gain {
  const zone = zoneOf(setup);
  const deal = outcome.status === 'agreed' && offerIn(outcome);
  const surplusCents = deal ? valueOf(stakeOf(setup, seat), deal) : 0;
  return {
    surplusCents,
    share: zone > 0 ? surplusCents / zone : null,
    score: outcome.seatScores?.[seat] ?? 0,
  };
}

/** Records what an ended match means for each participant in it. It is harmless to repeat. */
export async function settle(studies: Studies, state: MatchState): Promise<void> {
  const { setup, outcome, gone } = state;
  if (!outcome) return;
  await inStudy(studies, setup.contest?.id ?? '', async (turn) => {
    const seats = await turn.tx.studySeat.findMany({
      where: { matchId: setup.id, result: null },
      include: { participant: true },
    });
    // A clock that ran out on a closed page was a dropout too.
    const vanished =
      outcome.cause === 'clock' &&
      seats.some(({ seat, participant }) => gone.includes(seat) && !isPresent(participant, turn.now));
    const cause = vanished ? 'dropout' : RESULTS[outcome.cause];
    for (const { participantId, step, seat } of seats) {
      const part = (await partOf(turn, participantId)) as Part;
      const result = cause === 'dropout' && !gone.includes(seat) ? 'partner-left' : cause;
      const gain = isInterrupted({ result }) ? undefined : gainOf(state, outcome, seat);
      const earnedCents = gain
        ? earnedBy(part.version.design.pay, gain)
        : compensation(part, part.version.design.steps.find(({ id }) => id === step) as MatchStep);
      await turn.tx.studySeat.update({
        where: { participantId_step: { participantId, step } },
        data: { result, ...gain, earnedCents },
      });
      if (part.person.ending || part.person.step !== step) continue;
      await save(part, { phase: null, setback: part.person.setback ?? SETBACKS[result], ...activity(part) });
      if (result === 'dropout' && outcome.cause === 'abandoned') await finish(part, 'timed-out');
    }
  });
}
