import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../db/database.ts';
import { expectFaithfulExport } from './data/testing/crowd-export.ts';
import { runCrowd } from './testing/crowd.ts';

const [BUYER_LIMIT, SELLER_LIMIT, TARGET] = [50_000, 36_000, 76];

/** The template's rule, worked out afresh: 2 pence for each percent of the zone, and all of it after a mishap. */
function bonusFrom({ seat, result }, { status, priceCents }): number {
  if (result === 'fault' || result === 'partner-left') return 200;
  const gain = seat === 'b1' ? BUYER_LIMIT - priceCents : priceCents - SELLER_LIMIT;
  return status === 'agreed' ? Math.min(200, (200 * gain) / (BUYER_LIMIT - SELLER_LIMIT)) : 0;
}

test(
  '300 at once, through dropouts, double tabs, provider faults and a kill -9',
  { timeout: 900_000 },
  async () => {
    const crowd = await runCrowd();
    const { server, study, diaries, endings, crashed } = crowd;
    const { prisma, close } = await openDatabase(server.dataDir);
    onTestFinished(close);
    const people = await prisma.studyParticipant.findMany({
      include: { seats: true, answers: true, moves: true },
    });
    const matches = new Map(
      (await prisma.match.findMany({ include: { events: true } })).map((match) => [match.id, match]),
    );
    expect(crashed).toBe(true);
    expect(people.map(({ receipt }) => receipt).toSorted()).toEqual(
      diaries.flatMap(({ receipt }) => receipt ?? []).toSorted(),
    );
    expect(people.map(({ ending }) => ending)).toEqual(
      expect.arrayContaining([
        'complete',
        'no-consent',
        'screened-out',
        'timed-out',
        'partner-left',
        'technical-fault',
      ]),
    );
    expect(await prisma.match.count({ where: { ended: false } })).toBe(0);

    for (const cell of study.check.cells) {
      const completers = people.filter((person) => person.cell === cell && person.ending === 'complete');
      // The last place of a cell that pairs people can take one more, as its partner.
      expect(completers.length, cell).toBeOneOf(cell.includes('person') ? [TARGET, TARGET + 1] : [TARGET]);
      const buyers = completers.filter(({ side }) => side === 'buyer');
      expect(Math.abs(buyers.length - TARGET / 2), cell).toBeLessThanOrEqual(cell.includes('person') ? 4 : 0);
    }

    for (const [index, diary] of diaries.entries()) {
      const { ending, code, pay } = endings[index];
      expect(code, `participant ${index}`).toBe(study.codes[ending] ?? 'a code');
      const person = people.find(({ receipt }) => receipt === diary.receipt);
      if (!person) continue;
      const { seats, bonusCents, waitingPayCents, waitedMs } = person;
      expect(person.ending).toBe(ending);
      expect(seats.length).toBeLessThanOrEqual(1);
      const match = matches.get(seats[0]?.matchId);
      expect(
        Math.abs(bonusCents - (match ? bonusFrom(seats[0], JSON.parse(match.outcome)) : 0)),
      ).toBeLessThan(0.501);
      expect(waitingPayCents).toBe(Math.ceil(waitedMs / 4000));
      expect([pay?.bonusCents ?? 0, pay?.waitingCents ?? 0]).toEqual([bonusCents, waitingPayCents]);

      const given = diary.answers.map(({ value, ...answer }) =>
        expect.objectContaining({ ...answer, value: JSON.stringify(value) }),
      );
      expect(person.answers).toEqual(expect.arrayContaining(given));
      const played = (match?.events ?? [])
        .map(({ body }) => JSON.parse(body))
        .filter(({ type, seat }) => type === 'moved' && seat === seats[0].seat);
      expect(played.map(({ key, moves }) => `${key} ${moves[0].text}`).toSorted()).toEqual(
        diary.moves.map(({ key, text }) => `${key} ${text}`).toSorted(),
      );
      expect(person.moves.map(({ key, pasted }) => `${key} ${pasted}`).toSorted()).toEqual(
        diary.moves.map(({ key, pasted }) => `${key} ${pasted}`).toSorted(),
      );
    }
    await expectFaithfulExport(crowd);
  },
);
