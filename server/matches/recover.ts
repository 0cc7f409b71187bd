import type { Decision } from '../../shared/engine/decide.ts';
import { awaited } from '../../shared/engine/turns.ts';
import type { Match } from './match-store.ts';
import type { Matches } from './matches.ts';

const restartClocks = ({ state }: Match, at: number): Decision =>
  awaited(state, 'players').length > 0 ? [{ type: 'resumed', at }] : [];

/** Takes every unfinished match back into play. Time that the whole service was down counts against nobody. */
export async function recover(matches: Matches, wasDown = true): Promise<void> {
  const { store } = matches;
  for await (const page of store.pages({ ended: false })) {
    await Promise.all(
      page.map(async (read) => {
        const { id } = read.state.setup;
        if (!store.cached(id)) store.keep(read);
        if (wasDown) await matches.change(id, restartClocks);
        matches.adopt(store.cached(id) ?? read);
      }),
    );
  }
}
