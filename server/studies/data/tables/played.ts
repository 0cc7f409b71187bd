import { evolve, initialState } from '../../../../shared/engine/evolve.ts';
import { stakeOf, valueOf, type Offer } from '../../../../shared/engine/offer.ts';
import type { MatchEvent, MatchState, Setup } from '../../../../shared/engine/state.ts';
import type { StudySeat } from '../../../generated/sqlite/client.ts';
import type { Version } from '../../studies.ts';
import { SEATS } from '../../terms.ts';
import { peopleOf, versionOf, type Sample } from '../sample.ts';

/** A match, replayed from its log. */
export interface Played {
  version: Version;
  setup: Setup;
  /** One against an agent, two in a pair, and one again if the partner has withdrawn. */
  seats: StudySeat[];
  log: { event: MatchEvent; before: MatchState }[];
  state: MatchState;
}

async function replayed({ prisma, until }: Sample, id: string) {
  const stored = await prisma.match.findUnique({
    where: { id },
    select: { setup: true, events: { select: { body: true }, orderBy: { sequence: 'asc' } } },
  });
  const setup = stored && (JSON.parse(stored.setup) as Setup);
  if (!stored || !setup || setup.createdAt > until.getTime()) return undefined;
  let state = initialState(setup);
  const log = stored.events.map(({ body }) => {
    const entry = { event: JSON.parse(body) as MatchEvent, before: state };
    state = evolve(state, entry.event);
    return entry;
  });
  return { setup, log, state };
}

/** Every match once, and one at a time. That of a pair comes with whichever of the two is read first. */
export async function* matchesOf(sample: Sample): AsyncGenerator<Played> {
  const seen = new Set<string>();
  for await (const people of peopleOf(sample, { seats: { select: { matchId: true } } })) {
    const everySeat = await sample.prisma.studySeat.findMany({
      where: { matchId: { in: people.flatMap(({ seats }) => seats.map(({ matchId }) => matchId)) } },
      orderBy: { participantId: 'asc' },
    });
    for (const person of people)
      for (const id of person.seats.map(({ matchId }) => matchId).toSorted()) {
        const match = !seen.has(id) && (await replayed(sample, id));
        seen.add(id);
        const seats = everySeat.filter(({ matchId }) => matchId === id);
        if (match) yield { ...match, version: versionOf(sample, person), seats };
      }
  }
}

export const worthTo = (setup: Setup, seat: string, offer: Offer | null): number | null =>
  offer && valueOf(stakeOf(setup, seat), offer);

export const jointValueOf = (setup: Setup, offer: Offer): number =>
  valueOf(stakeOf(setup, SEATS.buyer), offer) + valueOf(stakeOf(setup, SEATS.seller), offer);
