import { exactly } from './phrases.ts';

/** Chat spellings, and contractions typed with no apostrophe. */
const SPELLINGS = new Map(
  Object.entries({
    'can not': "can't cant cannot",
    'will not': "won't wont",
    'is not': "ain't aint",
    'i will': 'ill',
    'i would': 'id',
    'i am': 'im',
    'i have': 'ive',
    'it is': 'its',
    'that is': 'thats',
    'what is': 'whats',
    'you are': 'youre',
    'you have': 'youve',
    'let us': "let's lets",
    'going to': 'gonna',
    'want to': 'wanna',
    'up to': 'upto',
    'at least': 'atleast',
    'any more': 'anymore',
    though: 'tho thou',
    'half way': 'halfway midway',
    'counter offer': 'counteroffer',
    'how about': 'howabout hbu',
    about: 'bout abt',
    accept: 'acept',
    and: '& n',
    at: '@',
    deal: '🤝',
    no: 'nope nah naw',
    ok: 'okay okey okie k kk alright alrighty allright aight 👍 👌',
    sounds: 'souds',
    'see you': 'cya',
    thanks: 'thx ty thank',
    willing: 'wiling',
    yes: 'yeah yea yep yup yeh yah',
    you: 'u ya',
    your: 'ur',
  }).flatMap(([plain, spellings]) => spellings.split(' ').map((spelling) => [spelling, plain] as const)),
);

/** Fast typing swaps neighbouring letters or doubles one: "dael", "woould". */
for (const word of 'have yes deal accept sounds would offer take works that price agree'.split(' ')) {
  for (let at = 1; at < word.length; at += 1)
    SPELLINGS.set(word.slice(0, at - 1) + word[at] + word[at - 1] + word.slice(at + 1), word).set(
      word.slice(0, at) + word.slice(at - 1),
      word,
    );
}

const CONTRACTED: Record<string, string> = {
  ll: 'will',
  l: 'will',
  d: 'would',
  m: 'am',
  re: 'are',
  ve: 'have',
  s: 'is',
};

/** Words that colour a sentence and never change its move. */
const FILLER = exactly(
  'really|just|actually|honestly|definitely|certainly|truly|totally|simply|still|also|please|pls|plz|very',
  'completely|entirely|extremely|perfectly|fairly|super',
  'happily|gladly|possibly|currently|unfortunately|sadly|respectfully|quite|pretty|oh|ah|um+|uh+|ugh+|argh|meh|sigh|literally|seriously',
);

/** A word as the grammar sees it: "can't" is "can not", "yep" is "yes", and "really" is nothing. */
export function plainWords(word: string): string[] {
  if (FILLER.test(word)) return [];
  if (/^(?:h+m+|ouch|yikes|oof|whoa|lol|lmao|(?:ha)+)$/.test(word)) return [',', 'hmm', ','];
  if (!SPELLINGS.has(word) && !/'|nt$/.test(word)) return [word];
  const spelledOut =
    SPELLINGS.get(word) ??
    word
      .replace(/^(do|does|did|is|are|was|were|would|could|should|have|has|had)n'?t$/, '$1 not')
      .replace(
        /^(i|you|we|it|that|they|there|here|what|how|he|she)'(ll|l|d|m|re|ve|s)$/,
        (_, subject: string, verb: string) => `${subject} ${CONTRACTED[verb]}`,
      );
  return spelledOut.split(' ');
}
