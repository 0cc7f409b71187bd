import { z } from 'zod';
import { Briefing } from './briefing.ts';
import { Cents, Id, View } from './match.ts';

/** A message that presented a figure as its speaker's limit, which was another. */
export const Bluff = z.object({
  index: z.int().describe("The message's place in `View.messages`, from 0."),
  claimedCents: Cents,
  limitCents: Cents,
});
export type Bluff = z.infer<typeof Bluff>;

export const Commentary = z.object({
  bluffs: z.array(Bluff).describe('Empty until you may see every limit.'),
  published: z.boolean().describe('Whether the match has a record, a replay and a preview card.'),
});
export type Commentary = z.infer<typeof Commentary>;

/** A finished public match, whole. */
export const MatchRecord = z.object({
  match: View,
  briefing: Briefing,
  bluffs: z.array(Bluff),
  startedAt: z.iso.datetime(),
});
export type MatchRecord = z.infer<typeof MatchRecord>;

export const NewPrediction = z.strictObject({ priceCents: Cents });

export const Predictions = z.object({
  count: z.int(),
  medianCents: Cents.nullable().describe('Null until the match has ended, and if there are none.'),
  yours: NewPrediction.extend({
    offCents: z.int().nullable().describe("The distance from the deal's price; null until there is one."),
    place: z.int().nullable().describe('1 is the closest. Equally close predictions share a place.'),
  }).nullable(),
});
export type Predictions = z.infer<typeof Predictions>;

export const TvModels = z.strictObject({
  models: z.array(Id).max(50).describe('The models that may play in the matches that TV starts.'),
});

export const Tv = TvModels.extend({ matchId: Id.nullable().describe('The match that is on.') });
export type Tv = z.infer<typeof Tv>;
