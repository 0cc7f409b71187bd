import { setImmediate as breathe } from 'node:timers/promises';
import { evolve, initialState } from '../../../../shared/engine/evolve.ts';
import { stakeOf, valueOf, type Offer } from '../../../../shared/engine/offer.ts';
import type { MatchEvent, MatchState, Setup } from '../../../../shared/engine/state.ts';
import type { StudyMove, StudySeat } from '../../../generated/sqlite/client.ts';
import type { Version } from '../../studies.ts';
import { SEATS } from '../../terms.ts';
import { peopleOf, versionOf, type Sample } from '../sample.ts';

/** A match, replayed from its log. */
export interface Played {
  version: Version;
  setup: Setup;
  /** One against an agent, two in a pair, and one again if the partner has withdrawn. */
  seats: StudySeat[];
  notes: StudyMove[];
  log: { event: MatchEvent; before: MatchState }[];
  state: MatchState;
}

/** Every match once. That of a pair comes with the earlier of its two people. */
export async function* matchesOf(sample: Sample): AsyncGenerator<Played[]> {
  const { prisma, until } = sample;
  for await (const people of peopleOf(sample, { seats: { select: { matchId: true } } }, 15)) {
    const ids = people.flatMap(({ seats }) => seats.map(({ matchId }) => matchId));
    const everySeat = await prisma.studySeat.findMany({
      where: { matchId: { in: ids } },
      orderBy: { participantId: 'asc' },
    });
    const notes = await prisma.studyMove.findMany({
      where: { participantId: { in: everySeat.map(({ participantId }) => participantId) } },
    });
    const rows = await prisma.match.findMany({
      where: { id: { in: ids } },
      orderBy: { id: 'asc' },
      select: { id: true, setup: true, events: { select: { body: true }, orderBy: { sequence: 'asc' } } },
    });
    await breathe();
    yield rows.flatMap(({ id, events, ...row }) => {
      const setup = JSON.parse(row.setup) as Setup;
      const seats = everySeat.filter(({ matchId }) => matchId === id);
      const first = people.find((person) => person.id === seats[0]?.participantId);
      if (!first || setup.createdAt > until.getTime()) return [];
      let state = initialState(setup);
      const log = events.map(({ body }) => {
        const entry = { event: JSON.parse(body) as MatchEvent, before: state };
        state = evolve(state, entry.event);
        return entry;
      });
      return {
        version: versionOf(sample, first),
        setup,
        seats,
        notes: notes.filter(({ matchId }) => matchId === id),
        log,
        state,
      };
    });
  }
}

export const worthTo = (setup: Setup, seat: string, offer: Offer | null): number | null =>
  offer && valueOf(stakeOf(setup, seat), offer);

export const jointValueOf = (setup: Setup, offer: Offer): number =>
  valueOf(stakeOf(setup, SEATS.buyer), offer) + valueOf(stakeOf(setup, SEATS.seller), offer);
