import { z } from 'zod';
import { oneToOne } from '../../shared/engine/one-to-one.ts';
import type { Player } from '../../shared/protocol/api.ts';
import { View } from '../../shared/protocol/match.ts';
import { isRefusal, refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import { newId, secureRandom } from '../ids.ts';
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

interface Arrival {
  player: Player;
  seconds: number;
  /** Names this one wait. */
  ticket: string;
}

/** Pairs people as they arrive. Someone waits only while their request is open, so a closed tab is never paired. */
export function quickMatchRoutes({ api, cluster, lobby, matches }: Services): void {
  /** Only the leader has anyone waiting. */
  let waiting: (Arrival & { answer: (answer: Answer) => void }) | undefined;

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

  /** Once someone has taken a place, only the pairing answers it. */
  async function giveUp(ticket: string): Promise<void> {
    if (waiting?.ticket !== ticket) return;
    waiting.answer({ match: null });
    waiting = undefined;
  }

  const leave = cluster.atLeader('leave quick match', giveUp);
  const arrive = cluster.atLeader('quick match', async (arrival: Arrival): Promise<Answer> => {
    const other = waiting;
    waiting = undefined;
    if (other && other.player.id !== arrival.player.id) {
      const [theirs, mine] = await pair(other.player, arrival.player).catch((error: unknown) => {
        other.answer({ match: null });
        throw error;
      });
      other.answer(theirs);
      return mine;
    }
    other?.answer(refuse('forbidden', 'You are now waiting in another tab.'));
    const timer = setTimeout(giveUp, arrival.seconds * 1000, arrival.ticket).unref();
    return new Promise<Answer>((answer) => (waiting = { ...arrival, answer })).finally(() =>
      clearTimeout(timer),
    );
  });

  const options = {
    summary: 'Wait for another person to play',
    input: Wait,
    output: Paired,
    limit: 'matches',
  } as const;
  api.forPlayers('post', '/quick-match', options, async ({ player, input, response }) => {
    if (player.kind !== 'human') return refuse('forbidden', 'Quick match is for people.');
    if (response.destroyed) return { match: null };
    const ticket = newId();
    const gone = () => void leave(ticket);
    response.once('close', gone);
    return arrive({ player, seconds: input.wait, ticket }).finally(() => response.off('close', gone));
  });
}
