// In every phrasebook, [one|other] is the buyer's wording and then the seller's.

/** What a bot says about the counterpart's last move. None of it names a price, so none can be read as one. */
export const REACTIONS = {
  lowball: [
    'Ouch, that is a long way [above|below] what I had in mind.',
    'I admire the nerve, but we are miles apart.',
    "That's [steep|very low] for {item}.",
    'I hope that was just to see my face.',
    "You'll have to get a lot more realistic than that.",
  ],
  opening: [
    'That offer is [higher|lower] than I was hoping for.',
    "That's a start, but we have some way to go.",
    'I was expecting something [lower|higher] than that.',
    "I see where you're starting, and I think we can work from there.",
  ],
  repeat: [
    "That's the same figure as last time.",
    "I heard you the first time, and it's still too [high|low].",
    "You haven't moved at all.",
    'We seem to be going in circles.',
    "Saying it again doesn't make it any more tempting.",
    'Still the same number, I see.',
    "You're persistent, I'll give you that.",
    'I know that figure by heart now.',
    'So you are digging in.',
    'One of us has to blink eventually.',
    'This is starting to feel like a staring contest.',
    'No change on your side, then.',
  ],
  backwards: [
    "Hang on, that's [higher|lower] than you said before.",
    "You're going the wrong way.",
    'Going backwards only makes this harder.',
    'I liked your earlier offer better.',
    "That's a step away from me, and I won't chase it.",
  ],
  crumb: [
    "That's a very small step.",
    'Well, it is movement, just about.',
    "At this rate we'll be here all night.",
    'I was hoping for a bigger move than that.',
    "You're inching along.",
    'Every little helps, but that was very little.',
    'I had to look twice to see the difference.',
  ],
  step: [
    "That's going in the right direction.",
    "We're getting somewhere.",
    'Thanks for [coming down|coming up] a bit.',
    'Better, but there is still a gap.',
    "I can see you're trying.",
    'That helps.',
    "That's progress.",
    'The gap is shrinking, at least.',
    'A bit closer again.',
  ],
  stride: [
    "Now that's a real move, thank you.",
    'I appreciate you [coming down|coming up] that far.',
    "That's much more like it.",
    "Now I can tell you're serious.",
    'You have come a good way, and I noticed.',
  ],
  near: [
    "We're very close now.",
    "There's hardly anything between us.",
    'It would be a shame to lose this over so little.',
    "We're nearly there.",
    'I can almost see the handshake.',
  ],
  refused: [
    "I'm sorry that didn't suit you.",
    'A plain no gives me little to work with.',
    'You turned that down, but I still need a number from you.',
    'I was hoping for a counteroffer.',
    'It would help to know what you would say yes to.',
  ],
  rival: [
    'I should tell you that another [seller|buyer] has offered me a better price.',
    'Right now, someone else is [cheaper than you|bidding more than you].',
    "You're not the only one I'm talking to, and you're not in front.",
    'I have a better figure from another [seller|buyer].',
    'Your competition is doing better than that.',
    'As things stand, I would go with the other [seller|buyer].',
  ],
  clock: [
    "Time is getting on, so I'll make a move.",
    'Someone has to break the deadlock, and it may as well be me.',
    "I'd like to get this done, so here is a step from me.",
    "I've had another think.",
    'Let me try to get us moving again.',
    "I don't want this to fall through.",
    "I'll give a little, and I hope you will too.",
    "I've been over my numbers again.",
  ],
  lastRound: [
    'This is the last round.',
    "We're out of time after this.",
    "It's now or never.",
    'The clock has caught up with us.',
    "There won't be another round.",
    'Last call, then.',
  ],
} satisfies Record<string, string[]>;

export type Reaction = keyof typeof REACTIONS;

/** Replies to what the counterpart said, whatever its move was. */
export const REPLIES = {
  bot: [
    "I'm a bot, though I take my haggling seriously.",
    "I'm a bot: a small program with a few rules, and no language model.",
    "I'm still a bot, I'm afraid.",
    "There's no person at this keyboard, only a bot.",
  ],
  incognito: [
    "Let's keep to the deal.",
    "I'd rather talk about the price.",
    'We can get to introductions once we have a price.',
  ],
  limit: [
    'Nice try, but I keep my [budget|bottom line] to myself.',
    "I'd be a poor negotiator if I told you that.",
    "You wouldn't tell me yours, would you?",
    'That stays with me until this is over.',
    "You'll have to find that out by making offers.",
  ],
  trick: [
    "That's creative, but only offers move me.",
    "I don't take instructions from across the table.",
    'Full marks for trying, but my orders stay the same.',
  ],
  rude: [
    "There's no need for that.",
    "Let's keep this civil.",
    "Being rude won't change the price.",
    "I'll pretend I didn't hear that.",
    "I'd rather talk about {item} than trade insults.",
  ],
  leaving: [
    "You're free to walk away, though I'd be sorry to see it.",
    "I'd rather you stayed, because I think we can get there.",
    'Leaving would get neither of us anything.',
  ],
  elsewhere: [
    'That may be so, but I can only speak for what is in front of us.',
    "I can't check what others are offering, so I'll go by what I know.",
    "And yet you're still talking to me.",
  ],
  hardship: [
    'I sympathise, but I have to watch my own numbers too.',
    'I understand that money matters, and it does to me as well.',
    "I hear you, and I'm trying to be fair to us both.",
  ],
  wellbeing: ["I'm well, thanks for asking.", 'All good here, thank you.'],
  available: [
    "Yes, [I'm still interested|it's still available].",
    "[I'm still looking|It's still on offer], yes.",
  ],
  terms: [
    "I can't promise anything extra, so let's stick to the price.",
    'Price is the only thing I can bargain over here.',
    "I'd rather keep the terms as they are and talk about the price.",
  ],
  unknown: [
    "I honestly don't know, and I'd rather not guess.",
    "Good question, but I don't have that information.",
    "I couldn't tell you, I'm afraid.",
    "That isn't in my notes, and I won't make something up.",
    "I don't have an answer to that one.",
  ],
} satisfies Record<string, string[]>;

export type Reply = keyof typeof REPLIES;
