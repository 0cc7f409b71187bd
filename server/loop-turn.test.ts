import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { GroupCommit } from './db/group-commit.ts';
import { allRead } from './loop-turn.ts';

test('all that is read in one turn is answered in order, and committed together before the next turn', async () => {
  const log = [];
  const commits = new GroupCommit(
    async (entries) => void log.push(entries.flatMap(({ writes }) => writes[0])),
  );
  const answer = async (name: string) => {
    await allRead();
    log.push(name);
    void setImmediate().then(() => log.push('next turn'));
    await Promise.resolve();
    await commits.commit([[name]]);
  };
  const answers = [answer('one'), answer('two')];
  await Promise.resolve();
  log.push('read');
  await Promise.all(answers);
  expect(log).toEqual(['read', 'one', 'two', ['one', 'two']]);
});
