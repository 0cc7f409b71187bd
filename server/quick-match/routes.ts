import { z } from 'zod';
import { oneToOne } from '../../shared/engine/one-to-one.ts';
import type { Player } from '../../shared/protocol/api.ts';
import { View } from '../../shared/protocol/match.ts';
import { isRefusal, refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import { secureRandom } from '../ids.ts';
import { viewFor } from '../matches/actions.ts';
import { drawTable } from '../matches/draw.ts';
import { MAX_WAIT_SECONDS } from '../matches/long-polls.ts';
import type { Services } from '../services.ts';

/** Strangers need a clock, long enough to read the brief in. */
const TURN_SECONDS = 180;

const Wait = z.object({
  wait: z.number().min(0).max(MAX_WAIT_SECONDS).default(30).describe('Seconds to wait for a partner.'),
});
const Paired = z.object({ match: View.nullable().describe('Null if nobody came in time.') });

type Answer = z.infer<typeof Paired> | Refusal;

/** Pairs people as they arrive. Someone waits only while their request is open, so a closed tab is never paired. */
export function quickMatchRoutes({ api, lobby, matches }: Services): void {
  let waiting: { player: Player; answer: (answer: Answer) => void } | undefined;

  async function pair(first: Player, second: Player): Promise<[Answer, Answer]> {
    const { task, role } = drawTable(secureRandom);
    const request = { task, seats: oneToOne(role, 'invite'), turnSeconds: TURN_SECONDS };
    const started = await lobby.start(first, request, {
      players: { [role === 'buyer' ? 's1' : 'b1']: second },
    });
    const match = isRefusal(started) ? started : await matches.find(started.match.id);
    return isRefusal(match)
      ? [match, match]
      : [{ match: viewFor(match, first) }, { match: viewFor(match, second) }];
  }

  const options = {
    summary: 'Wait for another person to play',
    input: Wait,
    output: Paired,
    limit: 'matches',
  } as const;
  api.forPlayers('post', '/quick-match', options, async ({ player, input, response }) => {
    if (player.kind !== 'human') return refuse('forbidden', 'Quick match is for people.');
    const other = waiting;
    waiting = undefined;
    if (other && other.player.id !== player.id) {
      const [theirs, mine] = await pair(other.player, player);
      other.answer(theirs);
      return mine;
    }
    other?.answer(refuse('forbidden', 'You are now waiting in another tab.'));

    return new Promise<Answer>((answer) => {
      const place = (waiting = { player, answer });
      // Once someone has taken this place, only the pairing answers it.
      const giveUp = () => {
        clearTimeout(timer);
        if (waiting !== place) return;
        waiting = undefined;
        answer({ match: null });
      };
      const timer = setTimeout(giveUp, response.destroyed ? 0 : input.wait * 1000);
      response.once('close', giveUp);
    });
  });
}
