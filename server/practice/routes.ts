import { z } from 'zod';
import type { Player } from '../../shared/protocol/api.ts';
import {
  Aids,
  Course,
  FullReview,
  Hint,
  Learning,
  Pace,
  Preparation,
  Retry,
  Sparring,
  Wording,
} from '../../shared/protocol/practice.ts';
import { isRefusal, refuse } from '../../shared/protocol/refusal.ts';
import { reviewOf } from '../../shared/review/review.ts';
import { secureRandom } from '../ids.ts';
import { OneMatch } from '../matches/routes.ts';
import type { Services } from '../services.ts';
import { aidsFor, hint, prepare, sheetOf } from './aids.ts';
import { practiceTerms } from './contests.ts';
import { courseOf, drawMatch, drillWrites } from './course.ts';
import { DRILLS } from './drills.ts';
import { learningOf } from './learning.ts';
import { personalData } from './personal-data.ts';
import { retryFrom } from './retries.ts';
import { fullReview } from './reviews.ts';
import { checkRevealed, findSeated, type Seated } from './seated.ts';
import { WordingCoach } from './wording/coach.ts';

type Answer<Input> = (seated: Seated, input: Input) => object | Promise<object>;

export function practiceRoutes(services: Services): void {
  services.matches.whenEnding(drillWrites);
  personalData(services);
  courseRoutes(services);
  seatRoutes(services);
}

function courseRoutes(services: Services): void {
  const { api, lobby } = services;
  api.open(
    'get',
    '/drills',
    { summary: 'List the drills, and which you have passed', output: Course },
    ({ player }) => courseOf(services, player),
  );
  api.forPlayers(
    'post',
    '/drills/:id',
    { summary: 'Start a drill', input: Pace, output: OneMatch, limit: 'matches' },
    ({ id, player, input }) => {
      const drill = DRILLS.find((other) => other.id === id);
      if (!drill) return refuse('not-found', 'There is no such drill.');
      return lobby.start(
        player,
        { ...drawMatch(drill, secureRandom), ...input },
        { terms: practiceTerms(`drill:${id}`) },
      );
    },
  );
  api.forPlayers(
    'post',
    '/sparring',
    {
      summary: 'Start a one-to-one match with hints, which counts on no board',
      input: Sparring,
      output: OneMatch,
      limit: 'matches',
    },
    ({ player, input: { role, agent, ...match } }) => {
      const seats = role === 'buyer' ? { b1: 'me', s1: agent } : { b1: agent, s1: 'me' };
      const found = services.agents.find(agent);
      return isRefusal(found) ? found : lobby.start(player, { ...match, seats }, { terms: practiceTerms() });
    },
  );
  api.forPlayers(
    'get',
    '/me/learning',
    { summary: 'See which of your mistakes are fading', output: Learning, limit: 'matches' },
    ({ player }) => learningOf(services, player),
  );
}

function seatRoutes(services: Services): void {
  const { api } = services;
  const coach = new WordingCoach(services);
  const fromSeat =
    <Input>(answer: Answer<Input>) =>
    async ({ id, player, input }: { id: string; player: Player; input: Input }) => {
      const seated = await findSeated(services, id, player);
      return isRefusal(seated) ? seated : answer(seated, input);
    };
  const onceRevealed = <Input>(answer: Answer<Input>) =>
    fromSeat<Input>((seated, input) => checkRevealed(seated) ?? answer(seated, input));

  api.forPlayers(
    'get',
    '/matches/:id/aids',
    { summary: "See your sheet, a drill's goals, and whether there are hints", output: Aids },
    fromSeat((seated) => aidsFor(services, seated)),
  );
  api.forPlayers<Preparation>(
    'post',
    '/matches/:id/preparation',
    { summary: 'Save your preparation sheet', input: Preparation, output: Aids },
    fromSeat((seated, sheet) => prepare(services, seated, sheet)),
  );
  api.forPlayers(
    'get',
    '/matches/:id/hint',
    { summary: 'Get a hint for your turn', output: z.object({ hint: Hint }) },
    fromSeat((seated) => hint(services, seated)),
  );
  api.forPlayers(
    'get',
    '/matches/:id/review',
    { summary: 'Review your play in a match', output: FullReview, limit: 'matches' },
    onceRevealed((seated) => fullReview(services, coach, seated)),
  );
  api.forPlayers<z.infer<typeof Retry>>(
    'post',
    '/matches/:id/branches',
    {
      summary: 'Play a match again from one of your turns',
      input: Retry,
      output: OneMatch,
      limit: 'matches',
    },
    onceRevealed((seated, retry) => retryFrom(services, seated, retry)),
  );
  api.forPlayers(
    'post',
    '/matches/:id/wording',
    { summary: "Ask for a model's comments on your wording", output: Wording, limit: 'modelChecks' },
    onceRevealed(async (seated) =>
      coach.comment(seated, reviewOf(seated.view, seated.view.you.seat, await sheetOf(services, seated))),
    ),
  );
}
