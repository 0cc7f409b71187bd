import { comfort, give, lastStep, toward, within, type Scene, type Script } from './population.ts';

// The counterparts that the tactician's settings were chosen against.

const clock =
  (power: number): Script =>
  ({ start, limit, time }) =>
    toward(start, limit, time ** power);

const closer =
  (share: number): Script =>
  ({ own, theirs, start }) =>
    own.length === 0 ? start : toward(own.at(-1) ?? start, theirs.at(-1) ?? start, share);

/** Gives up anything from none to two thirds of the gap. */
function haggler(scene: Scene): number {
  const { role, own, theirs, start, whim } = scene;
  const other = theirs.at(-1);
  if (other === undefined || (own.length === 0 && role === 'buyer')) return start;
  return within(scene, comfort(scene, 0.3), toward(own.at(-1) ?? start, other, whim() * 0.67));
}

export const SPARRING: Record<string, Script> = {
  'early clock': clock(0.4),
  'even clock': clock(1),
  'late clock': clock(4),
  'closes 15% of the gap': closer(0.15),
  'closes 40% of the gap': closer(0.4),
  haggler,
  'impatient haggler': (scene) => (scene.own.length >= 5 ? 'quit' : haggler(scene)),
  'touchy haggler': (scene) =>
    scene.theirs.length > 1 && lastStep(scene.theirs) === 0 ? give(scene, 0) : haggler(scene),
  mirror: ({ own, theirs, start, limit, time }) => {
    if (time === 1) return limit;
    return own.length === 0 ? start : toward(start, limit, 0.1) + (theirs[0] ?? 0) - (theirs.at(-1) ?? 0);
  },
  'proportional mirror': ({ start, limit, theirs, time }) => {
    const given = Math.abs((theirs.at(-1) ?? 1) / (theirs[0] ?? 1) - 1);
    return toward(start, limit, Math.max(2.5 * given, time ** 3));
  },
  'moves every third round': ({ start, limit, own }) => toward(start, limit, Math.floor(own.length / 3) / 6),
  erratic: (scene) =>
    scene.own.length === 0 || scene.whim() < 0.4
      ? give(scene, 0)
      : toward(give(scene, 0), scene.limit, scene.whim() * 0.4),
  firm: ({ start, limit }) => toward(start, limit, 0.4),
};

/** People who bargain normally, for judging how long a match takes. */
export const PEOPLE = [haggler, closer(0.2), closer(0.5)];
