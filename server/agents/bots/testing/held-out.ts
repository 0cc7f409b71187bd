import { surplus } from '../../../../shared/engine/thread.ts';
import { toward, type Scene, type Script } from './population.ts';

// The population that the bots are judged against. Do not tune a bot on it: that would void the figures.

const lastStep = (prices: number[]) => Math.abs((prices.at(-1) ?? 0) - (prices.at(-2) ?? prices.at(-1) ?? 0));

const give = ({ role, own, start }: Scene, cents: number) =>
  (own.at(-1) ?? start) + (role === 'buyer' ? cents : -cents);

/** A price that keeps a drawn part of the room between its start and its limit. */
const comfort = ({ limit, start, trait }: Scene, most: number) => toward(limit, start, most * trait());

const atMost = ({ role }: Scene, bound: number, price: number) =>
  surplus(role, bound, price) >= 0 ? price : bound;

/** CraigslistBargain: a counter gives up half of the gap, with quartiles of a quarter and two thirds. */
function haggle(scene: Scene, bound: number): number {
  const { own, theirs, start, whim } = scene;
  const [mine, other] = [own.at(-1), theirs.at(-1)];
  if (other === undefined || (mine === undefined && scene.role === 'buyer')) return start;
  const draw = whim();
  const share = draw < 0.5 ? draw : 0.5 + (draw - 0.5) * 0.68;
  return atMost(scene, bound, toward(mine ?? start, other, share));
}

export const HELD_OUT: Record<string, Script> = {
  'person, patient': (scene) => haggle(scene, comfort(scene, 0.3)),
  'person, leaves after 4 to 8 offers': (scene) => {
    const bound = comfort(scene, 0.3);
    return scene.own.length >= 4 + Math.floor(scene.trait() * 5) ? 'quit' : haggle(scene, bound);
  },
  'person, leaves when stonewalled': (scene) => {
    const recent = scene.theirs.slice(-3);
    const bound = comfort(scene, 0.3);
    return recent.length === 3 && new Set(recent).size === 1 ? 'quit' : haggle(scene, bound);
  },
  'person, moves only after a move': (scene) => {
    const bound = comfort(scene, 0.3);
    const snubbed = scene.theirs.length > 1 && lastStep(scene.theirs) === 0;
    return snubbed ? give(scene, 0) : haggle(scene, bound);
  },
  'shrinking steps': ({ start, limit, own }) =>
    toward(start, limit, [0, 0.55, 0.82, 0.93][own.length] ?? 0.96),
  'fixed steps': (scene) =>
    scene.own.length === 0 ? scene.start : give(scene, scene.start * toward(0.01, 0.05, scene.trait())),
  'exponential clock': ({ start, limit, time, trait }) => {
    const bend = toward(-5, 6, trait());
    return toward(start, limit, Math.expm1(bend * time) / Math.expm1(bend));
  },
  'averaging mirror': (scene) => {
    const { theirs, own, start, limit, time } = scene;
    if (own.length === 0) return start;
    if (time === 1) return limit;
    const steps = (lastStep(theirs) + lastStep(theirs.slice(0, -1))) / 2;
    return give(scene, Math.max(steps * toward(0.6, 1.2, scene.trait()), start * 0.004));
  },
  erratic: (scene) =>
    scene.own.length === 0 || scene.whim() < 0.4
      ? give(scene, 0)
      : toward(give(scene, 0), scene.limit, scene.whim() * 0.4),
  'one fair offer': (scene) => toward(scene.limit, scene.start, toward(0.3, 0.7, scene.trait())),
};

/** People who bargain normally: one as the recorded ones do, and one who gives a fifth of the gap each time. */
export const PEOPLE: Record<string, Script> = {
  'as recorded': (scene) => haggle(scene, comfort(scene, 0.3)),
  careful: ({ own, theirs, start }) =>
    own.length === 0 ? start : toward(own.at(-1) ?? start, theirs.at(-1) ?? start, 0.2),
};
