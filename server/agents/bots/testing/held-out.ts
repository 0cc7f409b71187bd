import { comfort, give, lastStep, toward, within, type Scene, type Script } from './population.ts';

// The population that the bots are judged against. Whoever tunes a bot on it has to write a new one.

/**
 * In CraigslistBargain a counter gives up half of the gap, with quartiles of a quarter and two thirds. Each of
 * these people has a habit of their own around that, and varies it from turn to turn.
 */
function person(scene: Scene): number {
  const { role, own, theirs, start, trait, whim } = scene;
  const other = theirs.at(-1);
  if (other === undefined || (own.length === 0 && role === 'buyer')) return start;
  const share = toward(0.15, 0.75, trait()) + toward(-0.15, 0.15, whim());
  return within(scene, comfort(scene, 0.25), toward(own.at(-1) ?? start, other, share));
}

const moved = (prices: number[]) => Math.abs((prices.at(-1) ?? 0) - (prices[0] ?? 0));

export const HELD_OUT: Record<string, Script> = {
  'person who stays to the end': person,
  'person with 3 to 10 offers in them': (scene) => {
    const price = person(scene);
    return scene.own.length >= toward(3, 10, scene.trait()) ? 'quit' : price;
  },
  'person who may leave at a snub': (scene) =>
    scene.theirs.length > 2 && lastStep(scene.theirs) === 0 && scene.whim() < 0.35 ? 'quit' : person(scene),
  'person who pauses when far ahead': (scene) =>
    moved(scene.own) > 4 * moved(scene.theirs) && scene.whim() < 0.6 ? give(scene, 0) : person(scene),
  'slowing steps': ({ start, limit, own, trait }) =>
    toward(start, limit, own.length / (own.length + toward(1, 6, trait()))),
  'holds, then hurries': ({ start, limit, own, trait }) =>
    toward(start, limit, Math.max(0, own.length - toward(1, 8, trait())) / 6),
  'clock with its own deadline': ({ start, limit, time, trait }) =>
    toward(start, limit, (time / toward(0.4, 1, trait())) ** toward(0.5, 3, trait())),
  'random steps': (scene) => give(scene, scene.own.length && scene.start * 0.05 * scene.whim() ** 2),
  'grudging mirror': (scene) =>
    scene.time > 0.9
      ? comfort(scene, 0.2)
      : give(scene, scene.own.length === 1 ? scene.start * 0.03 : 0.75 * lastStep(scene.theirs)),
  'hard-liner': ({ start, limit, time, trait }) => toward(start, limit, time < 1 ? 0.3 * trait() : 0.85),
};
