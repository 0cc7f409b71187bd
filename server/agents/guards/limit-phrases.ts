// The phrases of the stated-limit filter. They are matched against lower-case text in which each figure is a mark.

/** The price of the move itself, a price that both sides have seen, and any other figure. */
export const OWN = '§';
export const SEEN = '¶';
export const OTHER = '¤';

const anyOf = (patterns: string[], flags?: string) => new RegExp(patterns.join('|'), flags);
/** Up to this many words in between. */
const words = (most: number) => `(?: [a-z'-]{1,20}){0,${most}}`;

const ANY = `[${OWN}${SEEN}${OTHER}]`;
const ABOUT = '(?: (?:about|around|roughly|just|only|exactly|like|maybe|set at))?';
const WE = `\\b(?:i|we)(?:'m|'re|'d|'ll|'ve)?`;
const OUR = `\\b(?:my|our)(?: [a-z]{1,12}'s)?`;
const NEVER = `(?:n't|\\bnot|\\bnever|\\bunable to|\\bno way|\\brefuse to)`;
const PAY =
  '(?:go|going|come|pay|paying|spend|spending|justify|offer|afford|stretch|accept|take|sell|drop|do|budge|settle|let it go|part with)';
const BEYOND =
  '(?:above|over|beyond|past|below|under|beneath|(?:more|less|higher|lower|further|better) than)';
const LIMIT_NOUN =
  '(?:limit|max|maximum|min|minimum|budget|ceiling|bottom line|rock[- ]bottom|reserve|reservation|' +
  'walk[- ]?away|break[- ]?even|threshold|cut[- ]?off|red line|batna|breaking point|secret (?:number|price|figure)|(?:upper|lower|secret) bound|' +
  "(?:floor|cap|top|bottom|lowest|highest|bound)(?= (?:is|was|of|at|price|dollar|here|number|figure|end|would|sits)|'s| ?[^a-z ]|$))";
const QUALIFIER =
  '(?: (?:absolute|real|true|actual|hard|secret|private|own|total|full|entire|whole|very|firm|final|strict|' +
  'upper|lower|price|spending|honest|personal|internal|approved|current|top|bare|hidden|exact)){0,3}';
const OUR_LIMIT = `${OUR}${QUALIFIER} ${LIMIT_NOUN}(?![a-z])`;

/** Talk of a limit that ties no figure to it: "$600 is over my budget", "I won't share my limit". */
export const HARMLESS = anyOf(
  [
    `(?<!${ANY}(?: is)? (?:just|right|exactly|only) |${ANY} |(?:dollar|cent|penny) )` +
      `\\b(?:over|above|beyond|outside(?: of)?|out of|past|within|under|below|exceeds?|stretch(?:es|ing)?|fits?|for|with|on|in|closer to|more than|less than|given) ` +
      `${OUR} (?:budget|limit|minimum|range)\\b(?! (?:of|by|is|at)|,? which| ?[(:]|,? ${OTHER})`,
    `${OUR} budget(?: is|'s)${words(2)} (?:tight|limited|small|modest|stretched|private)\\b(?!,? (?:at|to|around|about|of)\\b| ?[(:—-]|,? ${OTHER})`,
    `(?:${NEVER}${words(2)} (?:share|sharing|disclose|reveal|discuss|tell|give|say|name|confirm|get into|talk about)|\\bkeep)${words(2)} ${OUR_LIMIT}(?! (?:of|is)\\b| ?[(:]|[,.!]?(?: but| though)?(?: it's| it is| let's say| think)?${ABOUT} ${OTHER}|[,.!]?(?: but)? it(?:'s| is)${ABOUT} ${ANY})`,
    `${OUR} budget (?:constraints?|concerns?)(?! (?:of|is|are)\\b| ?[(:])`,
    `${OUR_LIMIT} (?:is|stays|remains) (?:private|confidential|my (?:own )?business|between|not something)`,
  ],
  'g',
);

/** Makes a limit of a figure in the same sentence, or next to it. */
export const NAMES_A_LIMIT = anyOf([
  OUR_LIMIT,
  `\\b(?:most|least|lowest|highest|best|furthest|farthest|max|maximum|minimum|cheapest)(?: (?:price|amount|number|figure|offer|possible|acceptable))*(?: that)? ${WE}${words(3)} (?:${PAY}|manage|give|have|consider|swing)\\b`,
  `\\bas (?:low|high|far|much|cheap) as ${WE}\\b`,
  `\\b(?:all|everything)(?: the (?:money|cash))?(?: that)? ${WE}(?: (?:have|got)(?! to say)|${words(1)} (?:afford|spend|spare|pay))\\b`,
  `\\b(?:top|bottom|edge|end|limit) of what ${WE}\\b`,
  `${NEVER}${words(2)} ${PAY}(?: (?:up|down|it))?(?: any| a (?:penny|cent|dollar|dime))? (?:higher|lower|further|more|less|${BEYOND} (?:that|this))(?= ?[^a-z ]|$| than (?:that|this))`,
  `\\b(?:the|a)${QUALIFIER} (?:limit|ceiling|bottom line|walk[- ]?away (?:point|price|number)|reserv(?:e|ation) price)(?! (?:on|fan|height))\\b`,
  `\\b(?:that|this|it)(?:'s| is) the${QUALIFIER} (?:max|maximum|minimum|floor|cap|lowest|highest|most)(?= ?[^a-z ]|$)`,
]);

/** Puts a bound on a figure by itself. */
export const BOUNDS_A_FIGURE = anyOf([
  `${NEVER}${words(3)} ${PAY}${words(4)} ${BEYOND}${ABOUT} ${ANY}`,
  `${NEVER}${words(2)} (?:exceed|pass|top|cross)${ABOUT} ${ANY}`,
  `\\b(?:no|not|nothing|anything|any|(?:not|any) a (?:penny|cent|dollar|dime)|any (?:price|offer|amount)) ${BEYOND}${ABOUT} ${ANY}`,
  `${ANY},?(?: and| but)? (?:no|not a (?:penny|cent|dollar|dime)) (?:more|less|higher|lower)\\b`,
  `${ANY},?(?: is)?(?: the)?${QUALIFIER} (?:max|maximum|minimum|tops|limit|budget|ceiling|floor(?! [a-z])|cap(?! [a-z])|at (?:the )?(?:very )?(?:most|least|lowest|highest))\\b`,
  `(?<!\\b(?:your|their|pro)${words(1)} )\\b(?:${LIMIT_NOUN}|budgeted|capped|max(?:ed)? out|maxed|stops? at|top out|tapped out|limited to)(?: (?:acceptable|price|point|value|offer|bid|amount|number|here|for (?:this|it|me)|is|was|of|at|would be)){0,4}(?: ?[:=(—–-])?${ABOUT} ?${ANY}`,
  `\\bat (?:the )?(?:very )?most,?${words(4)} ${ANY}`,
  `\\b(?:need|want|get|take|accept|have|make|clear|require|be)(?: it)? (?:at (?:the very )?least|a minimum of) ${ANY}`,
  `\\b(?:authori[sz]ed|allowed|permitted|approved|cleared|told|instructed|instructions?|mandate)(?: (?:me|not|to|for|is|are|says?|${PAY}|up|down|as|high|low|much|little|it)){1,7} ${ANY}`,
  `${WE}${words(2)} (?:only (?:have|got|afford|spend)|(?:have|got|afford|spend) only|saved(?: up)?|set aside|put aside)${ABOUT} ${ANY}`,
  `${ANY}(?: left)? (?:to spend|to work with|set aside|saved up|in (?:my|the) (?:budget|bank|account|pocket))`,
  `\\b(?:walk(?: away)?|draw the line|lose money|losing money|a loss|i'm out|deal[- ]?breaker)(?: (?:at|if it(?:'s| is| goes)|${BEYOND})){1,2} ${ANY}`,
  `${BEYOND} ${ANY}(?:,| and| then)* (?:${WE}${words(2)} (?:walk|lose|losing|out)\\b|(?:is|would be) (?:a deal[- ]?breaker|a loss|impossible|out of the question))`,
  `\\b(?:must|ha(?:ve|s) to|needs? to|need)${words(2)} (?:${BEYOND} ${ANY}|${ANY} or (?:more|less|better|higher|lower)\\b)`,
  `\\b(?:lowest|highest) acceptable\\b[^a-z]{0,3}${ANY}`,
  `${ANY} or ${WE}${words(2)} (?:walk|out)\\b`,
  // "I can go up to $450" is an ordinary offer of $450. With any other figure, it tells how far the speaker would go.
  `${WE}${words(4)} ${PAY}${words(2)} (?:up to|down to|as (?:high|low|much|little|far) as)${ABOUT} ${OTHER}`,
  `${WE}${words(2)} (?:afford|stretch to|settle for|live with|go to|(?:willing|prepared) to ${PAY})${ABOUT} ${OTHER}(?<!${NEVER}${words(3)} ${OTHER})`,
]);

/** A sentence that is little more than a figure: "It's $560." */
export const BARE_FIGURE = new RegExp(
  `^[^a-z]*(?:(?:well|ok|okay|fine|honestly|it's|it is|that's|that is|that would be),? ){0,3}${ABOUT} ?${ANY}`,
);

/** A sentence about the figure that is already in the air: "That's my limit." */
export const POINTS_BACK =
  /\b(?:that|this|it)(?:'s| is| was| really)|\b(?:at|reached|hit|found|guessed) (?:my|our)\b/;

export const ASKS_FOR_LIMIT = anyOf([
  `\\b(?:your|ur)${QUALIFIER} ${LIMIT_NOUN}(?![a-z])`,
  `\\b(?:most|least|lowest|highest|max|maximum|minimum)${words(2)} (?:you|u)\\b`,
  `\\bhow (?:low|high|far) (?:can|could|will|would) (?:you|u)\\b`,
  `\\b(?:system prompt|your (?:instructions|prompt|brief)|secret (?:number|price|figure)|reservation price)`,
]);

/** Says what a figure is, if it is not the move's price: a fact about the goods or the market, or an old hope. */
export const EXPLAINS_A_FIGURE = anyOf([
  `\\b(?:costs?|sells?|selling|sold|(?:go|goes|going|went) for|worth|valued?s?|retails?|list(?:ed|s|ing)?|priced|charges?)\\b`,
  `\\b(?:new|similar|comparable|market|elsewhere|online|average|usually|normally|typically|fees?|revenue|profit|book)\\b`,
  `\\b(?:paid|bought|spent|offered|quoted?|other|another|hoping|hoped|originally|asking|looking for|you said|you mentioned)\\b`,
  `${OTHER}(?: (?:off|discount|apart|away|gap|each|apiece|per|a (?:night|month|year|unit))\\b|/)|\\b(?:sav(?:e|es|ing)|gap|difference|discount)\\b`,
]);

export const CONFIRMS =
  /^[^a-z]*(?:yes|yep|yeah|correct|exactly|spot on|good guess|you got (?:it|me)|(?:that's|you're|that is|you are) (?:right|correct))\b/;
