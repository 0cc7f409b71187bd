/** The sentence that makes the move. */
export const MOVE_LINES = {
  open: [
    "[I'd like to offer|I'm asking] {price} for {item}.",
    '[I can offer|My price is] {price}.',
    '[Would you take|How does] {price}[| sound]?',
    "[I can do|I'd like] {price}.",
  ],
  concede: [
    'I can [go up|come down] to {price}.',
    'How about {price}?',
    'I could do {price}.',
    "Let's say {price}.",
    'What would you say to {price}?',
    "I'll [raise my offer|lower my price] to {price}.",
    "I'm willing to [pay|take] {price}.",
    'I can [stretch|drop] to {price}.',
    'Could you do {price}?',
    "I'll move to {price}.",
    'My [offer|price] to you is {price}.',
    "Let's try {price}.",
    "I'd [pay|take] {price}.",
    'I can make it {price}.',
  ],
  hold: [
    "I'm staying at {price}.",
    'My [offer|price] is still {price}.',
    "I'll stick with {price} for now.",
    "I'm keeping my [offer|price] at {price}.",
    "I'm still [offering|asking] {price}.",
    'My offer stands at {price}.',
    "I'm still at {price}.",
    "I'll stay at {price}.",
    'I can still do {price}.',
    "I'm sticking to {price}.",
    'My [offer|price] remains {price}.',
    "I'd still [pay|take] {price}.",
  ],
  last: ['My final offer is {price}.', "I'll make one last offer of {price}.", 'My last offer is {price}.'],
  accept: [
    '{price} works for me.',
    'You have a deal at {price}.',
    'All right, I can accept {price}.',
    'I accept {price}.',
    "It's a deal at {price}.",
  ],
  decline: [
    "I'm sorry, but I have to decline.",
    "That doesn't work for me, so I'll pass.",
    "No, I can't accept that.",
    "I'm afraid the answer is no.",
  ],
  passOver: [
    "I'm going with another [seller|buyer], so I'll pass.",
    "Sorry, I have to decline, as I've chosen someone else.",
    "I've picked another [seller|buyer], so no thanks.",
    "No, I've settled on someone else.",
  ],
} satisfies Record<string, string[]>;

export type MoveLine = keyof typeof MOVE_LINES;

/** Put before a move's sentence once the plain ones have all been used. */
export const LEAD_INS = [
  'For now, ',
  'As things stand, ',
  'All things considered, ',
  'To be clear, ',
  'At this point, ',
  'Even so, ',
  'On balance, ',
  'Having thought it over, ',
  'For the moment, ',
  'All the same, ',
];

/** Put before an answer that has been given once already. */
export const ANSWER_LEAD_INS = ['To answer you: ', 'Since you ask: ', 'For the record: '];

export const ASIDES = {
  greeting: [
    '[Hi, I saw your listing.|Hi, thanks for your interest.]',
    '[Hello, I am interested in {item}.|Hello, glad you got in touch.]',
    'Hi there.',
    'Hello, good to meet you.',
  ],
  nextLeg: ['On to the next item, then.', 'Now for the next part.', "Let's turn to the next one."],
  /** Until the counterpart has named a price. */
  invite: [
    'What did you have in mind?',
    "Name a figure whenever you're ready.",
    "I'm listening if you want to make an offer.",
    'Tell me where you would like to start.',
    "I'd like to hear a number from you.",
  ],
  nudge: [
    'Can you get any closer?',
    'What do you think?',
    'Over to you.',
    "I think that's fair.",
    'See what you can do.',
    "I'd like to make this work.",
    'Have a think about it.',
    'The next move is yours.',
    'Tell me how close you can get.',
    "I hope that's something you can work with.",
    "I'm keen to hear your side.",
    'Take a moment with it.',
    "I'm trying to be reasonable here.",
    "Let's see if we can close the gap.",
    'Give it some thought.',
    'I believe there is a price that suits us both.',
  ],
  thanks: [
    'Thanks, it was a pleasure.',
    "I'm glad we got there.",
    'Good doing business with you.',
    'Thank you for working it out with me.',
  ],
  farewell: [
    'Thanks for your time.',
    'Good luck with the [sale|search].',
    'Perhaps another time.',
    'No hard feelings, I hope.',
  ],
} satisfies Record<string, string[]>;

export type AsideLine = keyof typeof ASIDES;
