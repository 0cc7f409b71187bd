import { SPECTATOR } from '../../shared/engine/state.ts';
import { seesSecrets } from '../../shared/engine/view.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import { Commentary } from '../../shared/protocol/watch.ts';
import { findFor, isPublic, viewerOf } from '../matches/actions.ts';
import type { Services } from '../services.ts';
import { bluffsIn } from './bluffs.ts';
import { isPublished } from './sharing/record.ts';

export function commentaryRoutes({ api, matches, sockets, feeds }: Services): void {
  api.open(
    'get',
    '/matches/:id/commentary',
    { summary: "See a match's bluffs, and whether it can be shared", output: Commentary },
    async ({ id, player }) => {
      const match = await findFor(matches, id, player);
      if (isRefusal(match)) return match;
      const { state } = match;
      const bluffs = seesSecrets(state, viewerOf(state, player)) ? bluffsIn(state) : [];
      return { bluffs, published: isPublished(state) } satisfies Commentary;
    },
  );

  // Spectators fetch again only after a bluff, and not after every move.
  matches.onChange(({ before, after }) => {
    if (!isPublic(after) || !seesSecrets(after, SPECTATOR)) return;
    const feed = `bluffs:${after.setup.id}`;
    if (sockets.members(feed) && bluffsIn(after, before.messages.length).length > 0) feeds.changed(feed);
  });
}
