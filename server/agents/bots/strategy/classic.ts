import { seededRandom } from '../../../../shared/random.ts';
import { along, better, drawIn, grainOf, worse, type Range } from '../../schedule.ts';
import {
  conceded,
  isOutlandish,
  ownSteps,
  sum,
  theirSteps,
  type Position,
  type Strategy,
} from './position.ts';

/** The four textbook concession patterns, counted in exchanges so that waiting alone earns little. */
interface Habit {
  /** Its next step as a share of its path, after `steps` steps, when the counterpart has just given `theirs`. */
  stride: (steps: number, theirs: number) => number;
  /** The most that it gives for each dollar that it gets. */
  generosity: number;
  /** What it gives before getting anything, as a share of its path. */
  goodwill: number;
  /** With no concession at all, it has still covered time^lateness of its path. */
  lateness: number;
}

/** Drawn once a match and once a step, so that the steps do not show how long the path is. */
const MATCH_BLUR: Range = [0.75, 1.25];
const STEP_BLUR: Range = [0.85, 1.15];
/** As a share of the price. */
const TRIFLE = 0.015;

function playing(habit: Habit): Strategy {
  return (position, pace) => {
    const { role, path, own, time } = position;
    if (time === 1)
      return { offerCents: path.reserveCents, why: 'It is my last move, so I go as far as I will.' };
    const from = own.at(-1) ?? path.openingCents;
    const step = stepIn(position, habit, pace);
    const earned = better(role, conceded(role, from, step), worse(role, path.endCents, from));
    const forced = along(role, path, time ** (habit.lateness / pace));
    const offerCents = worse(role, earned, forced);
    // Nobody holds up a deal over half of their own step, or over a trifle once the other side has moved.
    const trifle = sum(theirSteps(position)) > 0 ? TRIFLE * offerCents * pace : 0;
    const takesCents = conceded(role, offerCents, Math.max(step / 2, trifle));
    if (offerCents !== earned)
      return { offerCents, takesCents, why: 'The rounds are running out, so I move.' };
    if (own.length === 0) return { offerCents, takesCents, why: 'I open with room to come back from.' };
    const why =
      step > 0 ? 'I give some ground, in return for theirs.' : 'They have not earned a step, so I hold.';
    return { offerCents, takesCents, why };
  };
}

function stepIn(position: Position, { stride, generosity, goodwill }: Habit, pace: number): number {
  const { role, seed, round, path, own, answered, standingCents } = position;
  const span = Math.abs(path.endCents - path.openingCents);
  // A seller's opening is its asking price, so its first reply can already be a step.
  const opened = own.length > 0 || role === 'seller';
  if (span === 0 || !opened || !answered || isOutlandish(position, standingCents ?? 0)) return 0;

  const steps = ownSteps(position);
  const received = theirSteps(position);
  const latest = received.at(-1) ?? 0;
  const blur = drawIn(seededRandom(seed, 'stride'), MATCH_BLUR) * pace;
  const given = Math.abs((own.at(-1) ?? path.openingCents) - path.openingCents);
  const owed = goodwill * span * blur + generosity * pace * sum(received) - given;
  if (received.length === 0) return given > 0 ? 0 : owed;

  const wanted = stride(steps.filter((step) => step > 0).length, latest / span / blur) * span * blur;
  const step = Math.min(wanted * drawIn(seededRandom(seed, 'step', round), STEP_BLUR), owed);
  if (latest > 0) return step > 0 ? Math.max(step, Math.min(latest, grainOf(path.endCents))) : 0;
  // Earlier concessions are still repaid to someone who has stopped, but at a quarter of the speed.
  return steps.at(-1) === 0 ? Math.max(0, step / 2) : 0;
}

export const linear = playing({ stride: () => 0.11, generosity: 2, goodwill: 0.09, lateness: 3 });

export const boulware = playing({
  stride: (steps) => 0.025 * 1.45 ** steps,
  generosity: 1,
  goodwill: 0.02,
  lateness: 7,
});

export const conceder = playing({
  stride: (steps) => Math.max(0.06, 0.2 * 0.75 ** steps),
  generosity: 3,
  goodwill: 0.22,
  lateness: 2,
});

export const titForTat = playing({
  stride: (_steps, theirs) => theirs,
  generosity: 1,
  goodwill: 0.08,
  lateness: 5,
});
