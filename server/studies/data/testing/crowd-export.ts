import { expect } from 'vitest';
import type { runCrowd } from '../../testing/crowd.ts';
import { download, fetchAs, restored, rowsIn } from './archive.ts';
import { has, inR } from './loaders.ts';

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

/** The export and the bonus files must match what each person did. */
export async function expectFaithfulExport({
  researcher,
  path,
  study,
  diaries,
  endings,
}: Awaited<ReturnType<typeof runCrowd>>) {
  const { rows, files } = await download(researcher, `${path}/export`);
  const [people, answers, moves, matches] = ['participants', 'answers', 'moves', 'matches'].map(rows);
  const outside = rowsIn(await (await fetchAs(researcher, `${path}/outside-ids`)).text());
  expect(people.length).toBe(diaries.filter(({ receipt }) => receipt).length);

  const promised: string[] = [];
  for (const [index, diary] of diaries.entries()) {
    if (!diary.receipt) continue;
    const outsideId = diary.arrival.query.PROLIFIC_PID;
    const id = outside.find((row) => row.outside_id === outsideId).participant_id;
    const own = (table) => table.filter((row) => row.participant_id === id);
    const { ending, pay } = endings[index];
    expect(own(people)).toMatchObject([
      { ending, bonus_cents: String(pay?.bonusCents ?? 0), design_hash: study.versions[0].hash },
    ]);
    expect(
      own(answers)
        .filter(({ status, submitted }) => status === 'answered' && submitted === 'true')
        .map((row) => [row.step, row.item, row.attempt, row.number || restored(row.text)].join())
        .toSorted(),
      `the answers of participant ${index}, who ended as ${ending}`,
    ).toEqual(
      diary.answers.map(({ step, item, attempt, value }) => [step, item, attempt, value].join()).toSorted(),
    );
    // An offer that meets the open one accepts it.
    const meets = (matchId: string, priceCents?: number) =>
      moves.findLast((row) => row.match_id === matchId && row.participant_id !== id)?.price_cents ===
      String(priceCents);
    expect(own(moves)).toMatchObject(
      diary.moves.map(({ matchId, action, priceCents, text, readAs, pasted, tabAway }) => ({
        match_id: matchId,
        action: expect.toBeOneOf(meets(matchId, priceCents) ? [action, 'accept'] : [action]),
        text,
        read_as: readAs,
        pasted: String(pasted),
        tab_away: String(tabAway),
        ...(priceCents && { price_cents: String(priceCents) }),
      })),
    );
    const cents = (pay?.bonusCents ?? 0) + (pay?.waitingCents ?? 0);
    if (cents > 0) promised.push(`${outsideId},${(cents / 100).toFixed(2)}`);
  }
  expect(new Set(moves.map((row) => `${row.match_id} ${row.move}`)).size).toBe(moves.length);
  expect(
    sum(
      rows('flow')
        .filter(({ stage }) => stage === 'ended')
        .map((row) => Number(row.people)),
    ),
  ).toBe(people.length);
  expect(rows('llm_calls').filter(({ error }) => error).length).toBeGreaterThan(0);

  const { owed, asOf } = await researcher.get(`${path}/bonuses`);
  await researcher.post(`${path}/bonuses`, {
    recruiter: 'prolific',
    currency: 'GBP',
    totalCents: owed[0].totalCents,
    asOf,
  });
  const { batches } = await researcher.get(`${path}/bonuses`);
  const paid = await Promise.all(
    batches.map(async ({ id }) => (await researcher.post(`${path}/bonuses/file`, { batch: id })).text),
  );
  expect(paid.join('\n').split('\n').toSorted()).toEqual(promised.toSorted());

  if (!has('Rscript')) return;
  const code = `done <- merge(study$matches, subset(study$participants, completed, c(participant_id, condition)))
    writeLines(paste(c(nrow(study$matches), nrow(study$moves), tapply(done$share, done$condition, mean)[c(${study.check.cells.map((name) => `"${name}"`).join()})])))`;
  const { conditions } = (await researcher.get(`${path}/results`)).measures.find(({ id }) => id === 'share');
  expect((await inR(files, code)).map(Number)).toEqual([
    matches.length,
    moves.length,
    ...conditions.map(({ mean }) => expect.closeTo(mean, 9)),
  ]);
}
