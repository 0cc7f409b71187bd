import { z } from 'zod';
import { MAX_NAME_LENGTH, TURN_SECONDS } from '../protocol/limits.ts';
import { Cents, Id } from '../protocol/match.ts';
import { ENDING_NAMES } from './endings.ts';
import { Name, stepsWith, WebAddress, words } from './steps.ts';

/** The `counterpart` that is another participant. */
export const PARTICIPANT = 'participant';

const Seconds = z.number().min(0).max(120);

/** All that can be said of a match. The study's `match`, then a step's `set`, then each level's `set` apply. */
export const MatchSettings = z
  .strictObject({
    task: Id.describe('The id of a one-to-one task.'),
    side: z
      .enum(['buyer', 'seller', 'balanced', 'swapped'])
      .describe(
        "The participant's. Balanced within each cell by default; swapped is the other side from that.",
      ),
    firstMover: z
      .enum(['buyer', 'seller', 'participant', 'counterpart', 'balanced'])
      .describe('Who speaks first. Balanced within each cell by default.'),
    buyerLimitCents: Cents.describe(
      'With neither limit given, both are drawn from the seed, the same for everyone.',
    ),
    sellerLimitCents: Cents.describe("The seller's limit."),
    askingCents: Cents.describe('The listed price.'),
    rounds: z.int().min(1).max(30).describe('10 by default.'),
    turnSeconds: z
      .int()
      .min(5)
      .max(TURN_SECONDS.max)
      .nullable()
      .describe("A clock on each person's turn. None by default."),
    counterpart: Id.describe('"participant", a bot such as "bot:linear", or the id of a configured model.'),
    voice: Id.nullable().describe("A configured model that words a bot's moves."),
    persona: Id.nullable().describe('A temperament for a bot or model, such as "friendly".'),
    prompt: words(3000).nullable().describe('Added to what a model is told of its character.'),
    guards: z
      .union(
        [z.boolean(), z.record(z.string(), z.boolean())],
        'must be true, false or a switch for each guard',
      )
      .describe("A model's guard rails, in place of those it is configured with."),
    temperature: z.number().min(0).max(2).describe("In place of the model's configured one."),
    sameCounterpart: z
      .boolean()
      .describe(
        'Keeps the counterpart of earlier matches: the same partner, or a model that remembers them.',
      ),
    replyDelaySeconds: z
      .union(
        [Seconds, z.strictObject({ min: Seconds, max: Seconds })],
        'must be a number, or a min and a max',
      )
      .describe(
        'The least time that a bot or model takes over a reply. A range is drawn from for each reply.',
      ),
    told: z
      .enum(['truth', 'person', 'ai', 'nothing'])
      .describe(
        'What the counterpart is said to be. Anything untrue or withheld is corrected in the debrief.',
      ),
    counterpartName: words(MAX_NAME_LENGTH).describe('The name shown for the counterpart.'),
    pastLimit: z
      .enum(['warned', 'allowed', 'blocked'])
      .describe("An offer or a yes beyond the participant's own limit. Warned of by default."),
    allowsDelegation: z
      .boolean()
      .describe(
        'Lets a participant hand their seat to a bot, or to a model that you name. False by default.',
      ),
    delegateModel: Id.nullable().describe(
      "A configured model that is offered beside the bots, where a seat can be handed over. The study's budget pays for it.",
    ),
    reveal: z.boolean().describe('Shows both limits after the match. False by default.'),
  })
  .partial();
export type MatchSettings = z.infer<typeof MatchSettings>;

export const Step = stepsWith(MatchSettings);
export type Step = z.infer<typeof Step>;

const Level = z.strictObject({
  id: Name.describe('Names the level in the data. Participants never see it.'),
  set: MatchSettings.default({}).describe('What this level changes in a match.'),
  texts: z.record(Name, words(5000)).default({}).describe("Fills {{name}} in a step's text."),
});

export const Factor = z.strictObject({
  id: Name.describe('Names the factor in the data.'),
  kind: z
    .enum(['between', 'within'])
    .default('between')
    .describe(
      'Between: one level for each person. Within: a level for each match, in counterbalanced order.',
    ),
  levels: z.array(Level).min(2).max(12),
});
export type Factor = z.infer<typeof Factor>;

const Pence = z.int().min(0).max(100_000);

const Bonus = z.strictObject({
  from: z
    .enum(['share', 'surplus', 'score'])
    .describe(
      "The participant's own: percent of the bargaining zone, surplus in the scenario's currency, or score.",
    ),
  centsPerUnit: z.number().min(0).max(100_000).describe('For each percent, unit of money or point.'),
  capCents: Pence.describe('The most that a person can earn, apart from waiting pay.'),
  matches: z
    .enum(['sum', 'mean', 'random'])
    .default('sum')
    .describe('How several matches are combined. Random pays one of them, drawn from the seed.'),
  interruptedShare: z
    .number()
    .min(0)
    .max(1)
    .default(1)
    .describe('A match lost to a dropout or a fault pays as a deal with this share of the zone.'),
});

const Pay = z.strictObject({
  currency: z
    .enum(['USD', 'GBP', 'EUR'])
    .default('USD')
    .describe('Of pay. Prices in a match are in its scenario’s currency.'),
  baseCents: Pence.default(0).describe(
    'Paid by the recruiter. It is only stated here, and used in estimates.',
  ),
  bonus: Bonus.optional().describe('Rounded to whole cents, and never below zero.'),
  waitingCentsPerMinute: Pence.default(0).describe(
    'For time in the waiting room, rounded up to a whole cent.',
  ),
});

const idParameter = (name: string) =>
  z
    .string()
    .regex(/^[\w-]{1,40}$/, 'must be the name of a URL parameter')
    .default(name)
    .describe("The link's parameter that holds the person's id.");

const Recruiters = z.strictObject({
  prolific: z
    .strictObject({
      idParameter: idParameter('PROLIFIC_PID'),
      completionUrl: WebAddress.default('https://app.prolific.com/submissions/complete').describe(
        'The code is added as `cc`.',
      ),
    })
    .optional(),
  sona: z
    .strictObject({
      idParameter: idParameter('id'),
      completionUrl: WebAddress.describe(
        "The study's client-side completion URL. `survey_code` is filled in.",
      ),
    })
    .optional(),
  connect: z
    .strictObject({
      idParameter: idParameter('participantId'),
      completionUrl: WebAddress.optional().describe("The project's redirect URL, for those who finish."),
      partialUrl: WebAddress.optional().describe('Its Partial Completes redirect, for early exits.'),
    })
    .optional(),
  qualtrics: z
    .strictObject({
      idParameter: idParameter('rid'),
      completionUrl: WebAddress.optional().describe('A survey to go on to. It is given `pid` and `code`.'),
    })
    .optional()
    .describe('For people who arrive from the end of a Qualtrics survey.'),
  link: z.boolean().default(false).describe('A plain link with no id. Only the browser stops a second try.'),
});

const Code = z.string().regex(/^[\w-]{4,40}$/, 'must be 4 to 40 letters and digits');

/** A study file. `mistakesIn` checks what one field alone cannot show. */
export const Design = z.strictObject({
  title: words(120).describe('Participants see it, so it should not give the conditions away.'),
  contact: words(300).describe('Who runs the study, and how to reach them.'),
  ethics: words(300)
    .optional()
    .describe("The approval's reference. Needed if anything is untrue or withheld."),
  exclusions: words(5000)
    .optional()
    .describe('Your exclusion rules. They are frozen with the design, and not applied.'),
  seed: z.int().min(0).describe('Fixes the order of assignment, and any limits that are drawn.'),
  target: z.int().min(1).max(5000).describe('Completers wanted in each cell. Even, where people are paired.'),
  match: MatchSettings.default({}).describe('What every match has in common.'),
  factors: z.array(Factor).max(6).default([]).describe('They are fully crossed.'),
  steps: z.array(Step).min(2).max(60).describe('In order, from consent on.'),
  recruiters: Recruiters.prefault({ link: true }).describe('Where people come from. Each has its own link.'),
  codes: z
    .partialRecord(z.enum(ENDING_NAMES), Code)
    .default({})
    .describe('Completion codes by ending. Any left out are made up.'),
  pay: Pay.prefault({}),
  budget: z
    .strictObject({
      usd: z.number().min(0).max(100_000).default(0).describe('For models with a known price.'),
      tokens: z.int().min(0).default(0).describe('For hosted models with no known price.'),
    })
    .prefault({})
    .describe("Nobody is admitted unless their matches' worst case still fits."),
  waitingRoom: z
    .strictObject({
      limitSeconds: z.int().min(5).max(3600).default(300).describe('The longest wait for a partner.'),
      confirmSeconds: z.int().min(5).max(120).default(20).describe('For both to say that they are there.'),
      readingSeconds: z
        .int()
        .min(0)
        .max(600)
        .default(90)
        .describe('For a new pair to read their briefs, unless both are ready sooner.'),
      standIn: Id.optional().describe('A bot or model, named as such, that plays if nobody comes.'),
    })
    .prefault({}),
  partnerAwaySeconds: z
    .int()
    .min(15)
    .max(600)
    .default(60)
    .describe('How long a pair waits for one who has lost the page.'),
  idleMinutes: z
    .number()
    .min(0.25)
    .max(10_080)
    .default(30)
    .describe('Someone who does nothing for this long has timed out.'),
  recordsPasteAndTabs: z
    .boolean()
    .default(true)
    .describe('Flags moves with pasted text, or a switch of tab. The consent page then says so.'),
});
export type Design = z.infer<typeof Design>;
