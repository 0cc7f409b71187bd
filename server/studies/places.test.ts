import { expect, test } from 'vitest';
import { drawInt, seededRandom } from '../../shared/random.ts';
import { serve } from '../testing/server.ts';
import { admit } from './arrive.ts';
import { inStudy } from './part.ts';
import { assign, releasePlace, settlePair } from './places.ts';
import { Studies } from './studies.ts';
import { launched, PAIRED, smallDesign } from './testing/lab.ts';

const TARGET = 4;
const levels = [200, 300, 600].map((turnSeconds) => ({ id: `s${turnSeconds}`, set: { turnSeconds } }));

test.each([1, 2, 3])(
  'however people arrive, pair and drop out, each cell fills to its target or one above (seed %i)',
  async (seed) => {
    const server = await serve();
    await launched(
      server,
      smallDesign({ target: TARGET, match: PAIRED, factors: [{ id: 'clock', levels }] }),
    );
    const studies = new Studies(server.services);
    const { id } = await server.services.db.prisma.study.findFirstOrThrow();
    const random = seededRandom('places', seed);
    const takeFrom = (people) => people.splice(drawInt(random, 0, people.length - 1), 1)[0];
    const [waiting, paired] = [[], []];

    const arrive = async (turn) => {
      const version = await studies.current(turn.study, turn.tx);
      const part = {
        ...turn,
        version,
        person: await admit(turn, version, { mode: 'real', recruiter: 'link' }),
      };
      return (await assign(part)) && waiting.push(part);
    };
    const pair = async (turn) => {
      if (waiting.length < 2) return false;
      const two = [takeFrom(waiting), takeFrom(waiting)].map((part) => ({ ...part, ...turn }));
      await settlePair(two);
      return paired.push(...two);
    };
    const leave = (people) => (turn) => people.length && releasePlace({ ...takeFrom(people), ...turn });
    const happenings = [arrive, arrive, arrive, pair, leave(waiting), leave(paired)];

    for (let wave = 0; wave < 12; wave++) {
      await inStudy(studies, id, async (turn) => {
        for (let left = drawInt(random, 1, 6); left > 0; left--) await leave(paired)(turn);
        for (let step = 0; step < 15; step++) await takeFrom([...happenings])(turn);
        while ((await arrive(turn)) || (await pair(turn)));
      });
      expect(waiting).toEqual([]);
      for (const level of levels) {
        const { length } = paired.filter(({ person }) => person.cell === `clock=${level.id}`);
        expect(length, `wave ${wave}`).toBeOneOf([TARGET, TARGET + 1]);
      }
    }
  },
);
