import { awaited } from '../../shared/engine/turns.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import type { Matches } from './matches.ts';

/** Takes every unfinished match back into play. Time that the server was down counts against nobody. */
export async function recover(matches: Matches): Promise<void> {
  for await (const page of matches.store.pages({ ended: false })) {
    await Promise.all(
      page.map(async (match) => {
        matches.store.keep(match);
        const waitsForPlayers = awaited(match.state, 'players').length > 0;
        const resumed =
          waitsForPlayers &&
          (await matches.change(match.state.setup.id, (_, at) => [{ type: 'resumed', at }]));
        if (!resumed || isRefusal(resumed)) matches.adopt(match);
      }),
    );
  }
}
