import { isRefusal } from '../../shared/protocol/refusal.ts';
import { ownTaskId } from '../../shared/scenarios/ids.ts';
import type { Services } from '../services.ts';
import type { Library } from './library.ts';

/** An author's scenarios. Matches that were played on them keep their words, which name no author. */
export function personalData({ db, players }: Services, library: Library): void {
  const owned = (authorId: string) => db.prisma.scenario.findMany({ where: { authorId } });
  players.onExport('scenarios', async function* (authorId) {
    for (const { id, shared } of await owned(authorId)) {
      for (const { version, savedAt } of await library.versions(id)) {
        const saved = await library.open(ownTaskId(id, version), authorId);
        if (isRefusal(saved)) continue;
        yield { id, shared, version, savedAt, scenario: await library.withPictures(id, saved.scenario) };
      }
    }
  });
  players.onErase(async (authorId) => {
    for (const { id } of await owned(authorId)) await library.remove(id, authorId);
  });
}
