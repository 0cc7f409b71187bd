import { setTimeout as sleep } from 'node:timers/promises';
import { offerIn, openingTerms, valueOf } from '../../shared/engine/offer.ts';
import { acceptableOffer } from '../../shared/engine/thread.ts';
import { describeOffer } from '../../shared/price/terms/describe.ts';
import type { Move, Turn, View } from '../../shared/protocol/match.ts';
import type {
  Arrival,
  Confirming,
  MoveNote,
  Onward,
  Participation,
  Question,
  Screen,
  ScreenOf,
  Value,
} from '../../shared/protocol/participation.ts';
import { isRefusal, type Refusal } from '../../shared/protocol/refusal.ts';
import { drawFrom, drawInt, seededRandom, type Random } from '../../shared/random.ts';
import type { Design } from '../../shared/studies/design.ts';
import { RECRUITERS } from '../../shared/studies/endings.ts';

type Shown = Promise<Participation | Refusal>;

/** The calls that a participant's page makes. */
export interface Wire {
  enter(arrival: Arrival): Shown;
  state(receipt: string, wait: number): Shown;
  next(onward: Onward): Shown;
  confirm(confirming: Confirming): Shown;
  return(token: string, rid: string): Shown;
  view(receipt: string, matchId: string): Promise<View | Refusal>;
  move(receipt: string, matchId: string, turn: Turn): Promise<object>;
  note(note: MoveNote): Promise<object>;
}

/** What a simulated participant did, to compare the data with. */
export interface Diary {
  arrival: Arrival;
  receipt: string | null;
  answers: { step: string; item: string; attempt: number; value: Value }[];
  moves: (Omit<MoveNote, 'receipt'> & Move)[];
  /** Null if they vanished. */
  farewell: ScreenOf<'ended'> | null;
}

const CHANCE = {
  declines: 0.02,
  careless: 0.1,
  vanishes: 0.07,
  slow: 0.1,
  walksAway: 0.01,
  pastes: 0.05,
  skips: 0.5,
};
const POLL_SECONDS = 1;
const SLOW_MS = 1500;
const REMARKS = [
  'Simulated answer.',
  'Simulated, with "quotes",\nand a second line.',
  '=1+1 is simulated',
  '模拟的回答 ✓',
];

function arrivalOf({ recruiters }: Design, number: number): Arrival {
  const recruiter = RECRUITERS.find((name) => recruiters[name]) ?? 'link';
  if (recruiter === 'link') return { recruiter, query: {} };
  const id = recruiter === 'sona' ? String(10 + number) : String(number).padStart(24, '0');
  return { recruiter, query: { [recruiters[recruiter]?.idParameter ?? '']: id } };
}

function guess(question: Question, random: Random): Value {
  if (question.optional && random() < CHANCE.skips) return null;
  if (question.kind === 'likert') return drawInt(random, 1, question.points);
  if (question.kind === 'choice') return drawFrom(random, question.options);
  if (question.kind === 'text') return drawFrom(random, REMARKS).slice(0, question.maxLength);
  const { min = Math.min(0, question.max ?? 0), max = min + 1000 } = question;
  return Math.min(max, Math.ceil(min + random() * (max - min)));
}

/** Opens well away from its limit, and gives ground evenly, but only half of it. A last offer need only be a gain. */
function moveIn(view: View, greed: number, random: Random): Move & { text: string } {
  const { seat, role, limitCents, valuation } = view.you as NonNullable<View['you']>;
  const wanted = limitCents * greed * (1 - Math.min(1, view.round / view.maxRounds) / 2);
  const least = view.turn?.final ? 1 : wanted;
  const offered = offerIn(acceptableOffer(view.rules, view.messages, seat));
  if (offered && valueOf({ role, limitCents, valuation, terms: view.terms }, offered) >= least)
    return { action: 'accept', text: 'Agreed.' };
  if (view.turn?.final) return { action: 'reject', text: 'No, thank you.' };
  if (random() < CHANCE.walksAway) return { action: 'quit', text: 'I will leave it there.' };
  const priceCents = limitCents + Math.floor(wanted / 100) * (role === 'buyer' ? -100 : 100);
  const offer = { priceCents, terms: view.terms && openingTerms(view.terms) };
  return { action: 'offer', ...offer, text: `How about ${describeOffer(view, offer)}?` };
}

const isAsked = (screen: Screen) =>
  screen.kind === 'waiting'
    ? screen.confirmBy && !screen.confirmed
    : screen.kind === 'starting' && !screen.ready;

/** One scripted participant, from the entry link to an ending. Some decline, fail the check, dawdle or vanish. */
export async function simulate(
  wire: Wire,
  design: Design,
  number: number,
  { signal, chances }: { signal?: AbortSignal; chances?: Partial<typeof CHANCE> } = {},
): Promise<Diary> {
  const random = seededRandom(design.seed, 'simulated', number);
  const is = (trait: keyof typeof CHANCE) => random() < (chances?.[trait] ?? CHANCE[trait]);
  const [declines, careless, slow, greed] = [
    is('declines'),
    is('careless'),
    is('slow'),
    0.1 + 0.2 * random(),
  ];
  const vanishesAt = is('vanishes') ? drawInt(random, 1, design.steps.length - 1) : Infinity;
  const arrival = arrivalOf(design, number);
  let shown = await wire.enter(arrival);
  const diary: Diary = {
    arrival,
    receipt: isRefusal(shown) ? null : shown.receipt,
    answers: [],
    moves: [],
    farewell: null,
  };
  const receipt = diary.receipt ?? '';

  function fillIn(at: number, { questions, attempt }: ScreenOf<'questions'>): Value[] {
    const step = design.steps[at];
    return (step && 'items' in step ? step.items : []).map((item, index) => {
      const knows = 'correct' in item && item.correct !== undefined && !(careless && random() < 0.6);
      const value = knows ? (item.correct as Value) : guess(questions[index] as Question, random);
      if (value !== null) diary.answers.push({ step: step?.id ?? '', item: item.id, attempt, value });
      return value;
    });
  }

  async function play(at: number, matchId: string): Shown {
    const view = await wire.view(receipt, matchId);
    if (isRefusal(view)) return view;
    if (view.outcome) return wire.next({ receipt, at, attempt: 1 });
    if (!view.turn) return wire.state(receipt, POLL_SECONDS);
    const move = moveIn(view, greed, random);
    const key = `simulated-${view.turn.id}`;
    if (!isRefusal(await wire.move(receipt, matchId, { key, turnId: view.turn.id, moves: [move] }))) {
      const note = {
        matchId,
        key,
        readAs: move.action ?? 'none',
        readPriceCents: move.priceCents ?? null,
        corrected: false,
        pasted: is('pastes'),
        tabAway: slow,
      } as const;
      await wire.note({ receipt, ...note });
      diary.moves.push({ ...note, ...move });
    }
    return wire.state(receipt, POLL_SECONDS / 4);
  }

  for (;;) {
    signal?.throwIfAborted();
    if (isRefusal(shown))
      throw new Error(`Simulated participant ${number} was refused: ${shown.error.message}`);
    const { at, screen }: Participation = shown;
    if (screen.kind === 'ended') return { ...diary, farewell: screen };
    const midMatch = screen.kind === 'table' && diary.moves.some(({ matchId }) => matchId === screen.matchId);
    if (at > vanishesAt || (at === vanishesAt && (midMatch || design.steps[at]?.kind !== 'match')))
      return diary;
    if (slow && screen.kind !== 'waiting') await sleep(SLOW_MS * random());

    if (screen.kind === 'table') shown = await play(at, screen.matchId);
    else if (isAsked(screen)) shown = await wire.confirm({ receipt, ready: screen.kind === 'starting' });
    else if (screen.kind === 'waiting' || screen.kind === 'starting')
      shown = await wire.state(receipt, POLL_SECONDS);
    else if (screen.kind === 'survey-link')
      shown = await wire.return(new URL(screen.url).searchParams.get('token') ?? '', `R_simulated${number}`);
    else if (screen.kind === 'questions')
      shown = await wire.next({ receipt, at, attempt: screen.attempt, values: fillIn(at, screen) });
    else shown = await wire.next({ receipt, at, attempt: 1, agrees: !declines });
  }
}
