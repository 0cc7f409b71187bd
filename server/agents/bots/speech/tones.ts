import type { Tone } from '../../personas.ts';
import type { AsideLine, MoveLine } from './move-lines.ts';
import type { Reaction } from './reactions.ts';

/** The lines that a tone says before it falls back on the common ones. */
export const TONES: Record<Tone, Partial<Record<Reaction | MoveLine | AsideLine, string[]>>> = {
  plain: {},
  warm: {
    greeting: [
      'Hi there, lovely to meet you!',
      '[Hello, I was so pleased to find this!|Hello, and thanks so much for stopping by!]',
    ],
    opening: ["I'm sure we can work something out between us."],
    lowball: ["Oh dear, that's a lot [more|less] than I was hoping for."],
    repeat: ["I'd love to help, but I need a little movement from you too."],
    stride: ["Oh, that's generous of you."],
    step: ["Thank you, that's kind."],
    concede: ["I'd be happy to do {price}.", 'For you, I can do {price}.'],
    nudge: ["I'd love for us both to go home happy.", 'I do hope that helps.'],
    thanks: ['Wonderful, thank you so much!', "I'm so pleased we worked it out!"],
  },
  blunt: {
    greeting: ["Let's get down to business.", "Hello, I'll be direct."],
    opening: ['Too [high|low].', "You'll have to do better."],
    lowball: ['Be serious.', 'Not even close.'],
    repeat: ['Same number, same answer.', 'I can wait.'],
    crumb: ['That barely counts.'],
    step: ['Better, but not enough.', 'Keep going.'],
    stride: ["Now you're being sensible."],
    concede: ["I'll do {price}.", 'Make it {price}.'],
    nudge: ['Your move.', 'I know what this is worth.'],
    thanks: ['You drive a hard bargain.', 'That will do.'],
  },
  formal: {
    greeting: ['Good day, and thank you for [your time|your enquiry].'],
    opening: ['I have considered your proposal carefully.'],
    lowball: ['That figure is well outside what the facts support.'],
    repeat: ['I note that your position is unchanged.'],
    step: ['I acknowledge the improvement.'],
    stride: ['That is a substantial improvement, and I appreciate it.'],
    concede: ['I am prepared to offer {price}.', 'I would propose {price}.'],
    nudge: ['I look forward to your reply.', 'I consider that a well-founded figure.'],
    thanks: ['Thank you for a constructive discussion.'],
  },
  hurried: {
    greeting: ["Hi, I've only got a few minutes.", "Hi, let's keep this quick."],
    opening: ["A bit [high|low], so let's skip ahead."],
    repeat: ["I don't have time to go in circles."],
    crumb: ['Bigger steps, please.'],
    step: ['Good, closer.'],
    nudge: ['I have a meeting to get to.', "Say the word and we're finished."],
    thanks: ['Great, I have to run.'],
  },
  thrifty: {
    greeting: ["Hello, I should say up front that I'm watching every penny."],
    opening: ["That's [more|less] than I had planned on."],
    lowball: ['That made my wallet flinch.'],
    step: ['Every bit helps, so thank you.'],
    concede: ['If I cut back elsewhere, I can do {price}.'],
    nudge: ["That's a lot of money for me.", "I've done my sums very carefully."],
    thanks: ["Thank you, I'll make every bit of it count."],
  },
  shrewd: {
    greeting: ["Hello, I've done my homework on this one.", 'Hi, I do enjoy a good haggle.'],
    opening: ["That's an opening bid, and we both know it.", 'I would have started there too.'],
    lowball: ['A bold anchor, but I know the market.'],
    repeat: ['I know the waiting game as well as you do.'],
    crumb: ['I know a token step when I see one.'],
    stride: ['Interesting, so you did have some room.'],
    nudge: ['I suspect you have more room than you let on.', "I've seen what these go for."],
    thanks: ['Well played.', 'That was a good haggle.'],
  },
};
