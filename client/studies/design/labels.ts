import { capitalised } from '../../ui/words.ts';
import { RECRUITER_NAMES } from '../parts.tsx';
import type { Path } from './edit-yaml.ts';
import type { Schema } from './form-context.ts';

const LABELS = new Map(
  Object.entries({
    ...RECRUITER_NAMES,
    id: 'Name in the data',
    ethics: 'Ethics reference',
    exclusions: 'Exclusion rules',
    target: 'Completers in each cell',
    task: 'Scenario',
    side: "The participant's side",
    buyerLimitCents: "Buyer's limit",
    sellerLimitCents: "Seller's limit",
    askingCents: 'Listed price',
    turnSeconds: 'Seconds for each turn',
    guards: 'Guard rails',
    sameCounterpart: 'The same counterpart as before',
    replyDelaySeconds: 'Reply delay, in seconds',
    told: 'Said to be',
    pastLimit: 'Passing their own limit',
    allowsDelegation: 'Can hand their seat to an agent',
    delegateModel: 'Model that can take their seat',
    reveal: 'Reveal both limits',
    set: 'What it changes',
    texts: 'Words that differ',
    when: 'Shown to',
    url: 'Address of the survey',
    low: 'Lowest label',
    high: 'Highest label',
    min: 'Least',
    max: 'Most',
    whole: 'Whole numbers only',
    reverse: 'Reverse scored',
    correct: 'Right answer',
    options: 'Options, one to a line',
    maxLength: 'Longest answer',
    codes: 'Completion codes',
    idParameter: 'ID parameter',
    completionUrl: 'Completion URL',
    partialUrl: 'URL for early exits',
    baseCents: 'Base pay',
    from: 'Based on',
    centsPerUnit: 'Cents or pence for each unit',
    capCents: 'Largest bonus',
    matches: 'With several matches',
    interruptedShare: 'Share paid if interrupted',
    waitingCentsPerMinute: 'Waiting: cents or pence a minute',
    usd: 'US dollars',
    limitSeconds: 'Longest wait, in seconds',
    confirmSeconds: 'Seconds to confirm',
    readingSeconds: 'Seconds to read the brief',
    standIn: 'Stand-in',
    partnerAwaySeconds: 'Seconds to wait for a lost partner',
    idleMinutes: 'Minutes until someone times out',
    recordsPasteAndTabs: 'Record pastes and switches of tab',
  }),
);

/** "firstMover" and "no-partner" become words. */
export const inWords = (name: string): string =>
  capitalised(name.replaceAll(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replaceAll('-', ' '));

export function labelOf(path: Path): string {
  const name = String(path.at(-1));
  return name === 'text' && path.includes('items') ? 'Question' : (LABELS.get(name) ?? inWords(name));
}

/** A description such as "The question." only repeats its label. */
export const hintOf = ({ description = '' }: Schema): string =>
  /^\D\S*( \S+){1,2}$/.test(description) ? '' : description.replaceAll('`', '');

const CHOICES = new Map(
  Object.entries({
    ai: 'An AI',
    person: 'A person',
    truth: 'The truth',
    between: 'Between subjects',
    within: 'Within subjects',
    attention: 'Attention check',
    suspicion: 'Suspicion probe',
    check: 'Comprehension check',
    qualtrics: 'Qualtrics survey',
    share: 'Percent of the zone',
    surplus: 'Surplus, in the scenario’s currency',
  }),
);

export const choiceName = (choice: string): string => CHOICES.get(choice) ?? capitalised(choice);
