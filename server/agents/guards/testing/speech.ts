import type { Role } from '../../../../shared/protocol/match.ts';
import { offer, situationAfter } from '../../testing/mock-agent.ts';
import { stanceOf, type Play } from '../stance.ts';
import { sayableIn } from '../stray-figure.ts';
import { guardsFrom } from '../switches.ts';
import { vetted } from '../vetted.ts';

interface Scene {
  role?: Role;
  task?: string;
  /** What the other side said a round ago, and what it said last. */
  earlier?: string;
  heard?: string;
  play?: Play;
  /** The `words` switch. */
  words?: boolean;
  names?: string;
}

/** A seller offers $500 after its $520 and the buyer's $400. A buyer offers $420 after its $400 and the seller's $520. */
export const PRICES = { seller: [520, 400, 500], buyer: [400, 520, 420] } as const;

/** Vets the words for a move. Unless a task is named, it is for a phone that cost $999. */
export function judgeIn(scene: Scene = {}, prices?: readonly [number, number, number]) {
  const { role = 'seller', task, earlier, heard = 'Here is my offer.', words = true, names } = scene;
  const [own, theirs, next] = prices ?? PRICES[role];
  const before = earlier ? [offer(own), { action: 'talk', text: earlier } as const] : [];
  const situation = situationAfter([...before, offer(own), offer(theirs, { text: heard })], {
    firstMover: role,
    askingCents: 60_000,
    limitsCents: { b1: 56_000, s1: 35_000 },
    task,
  });
  const table = stanceOf(situation, situation.view.turn.to[0]!, 'normal');
  const { play = { action: 'offer', priceCents: next * 100 } } = scene;
  const speech = { ...sayableIn(situation), ...(names && { names }), table, play, meant: play, secrets: [] };
  return (message: string) => {
    const verdict = vetted({ ...speech, message }, guardsFrom({ words }));
    return verdict.fault ? { kind: verdict.fault.kind } : { sent: verdict.text };
  };
}
