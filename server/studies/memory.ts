import { opposite, roleOf } from '../../shared/engine/thread.ts';
import { describeOffer } from '../../shared/price/terms/describe.ts';
import { quoteWithin } from '../agents/models/text.ts';
import type { StudySeat } from '../generated/sqlite/client.ts';
import type { Studies } from './studies.ts';

/** The system prompt has to keep room for the scenario. */
const MEMORY_BYTES = 3000;
const MOST = { matches: 4, messages: 8 };

/** What a model knows of its earlier matches with this person: all that was said aloud, and no limit. */
export async function memoryOf({ services: { db, matches } }: Studies, seat: StudySeat): Promise<string> {
  const { participantId, actualCounterpart, matchId } = seat;
  const seats = await db.prisma.studySeat.findMany({
    where: { participantId, actualCounterpart, matchId: { lt: matchId } },
    orderBy: { matchId: 'desc' },
    take: MOST.matches,
  });
  const earlier = await matches.store.read(seats.map((one) => one.matchId));
  const recaps = earlier.map(({ state: { setup, messages, outcome } }, index) => {
    const theirs = seats.find((one) => one.matchId === setup.id)?.seat ?? '';
    const last = messages.slice(-MOST.messages);
    const lines = last.map(({ from, action, priceCents, terms, text }) => {
      const said = quoteWithin(text, MEMORY_BYTES / earlier.length / last.length);
      return `- ${from === theirs ? 'They' : 'You'}, ${action}${priceCents ? ` ${describeOffer(setup, { priceCents, terms })}` : ''}: ${said}`;
    });
    return [
      `Earlier negotiation ${index + 1}, with you as the ${opposite(roleOf(theirs))}. ${outcome?.reason} Its last messages:`,
      ...lines,
    ];
  });
  return recaps.length > 0
    ? ['You have met this same person before, and you remember it.', ...recaps.flat()].join('\n')
    : '';
}
