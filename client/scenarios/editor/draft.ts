import { createContext, use } from 'react';
import type { Party, Scenario, WrittenTerm } from '../../../shared/protocol/scenario-file.ts';
import type { Preview } from '../../../shared/protocol/scenarios.ts';

export type Path = (string | number)[];

interface Editing {
  /** It may be unfinished: only the server says whether it is a scenario yet. */
  draft: Scenario;
  /** `change` is given a copy to alter. */
  edit: (change: (draft: Scenario) => void) => void;
  mistake: Preview['mistake'];
}

export const DraftContext = createContext<Editing | null>(null);

export const useDraft = () => use(DraftContext) as Editing;

export const valueAt = (draft: Scenario, path: Path): unknown =>
  path.reduce<unknown>((value, key) => Object(value)[key], draft);

/** Undefined takes the field out. */
export function setAt(draft: Scenario, path: Path, value: unknown): void {
  const holder = path.slice(0, -1).reduce((outer, key) => (outer[key] ??= {}), Object(draft));
  const key = path.at(-1) as string;
  if (value === undefined) delete holder[key];
  else holder[key] = value;
}

export const fieldId = (path: Path): string => `field/${path.join('/')}`;

/** Moves to the control that edits this field, or the nearest one around it. */
export function goToField(path: Path): void {
  const control = document.getElementById(fieldId(path));
  if (!control) return path.length > 0 ? goToField(path.slice(0, -1)) : undefined;
  const folded = control.closest('details');
  if (folded) folded.open = true;
  control.focus({ preventScroll: true });
  control.scrollIntoView({ block: 'center' });
}

export const partiesOf = ({ buyers, sellers }: Scenario): Party[] => [...buyers, ...sellers];

/** `stem`, with a number after it if that is taken. */
export function freeId(stem: string, taken: string[]): string {
  let id = stem;
  for (let number = 2; taken.includes(id); number++) id = `${stem}-${number}`;
  return id;
}

/** Gives a term, or one of its options, the id that its label suggests, wherever the old one is used. */
export function nameAfterLabel(draft: Scenario, termIndex: number, optionIndex?: number): void {
  const term = draft.terms?.[termIndex] as WrittenTerm;
  const siblings = (optionIndex === undefined ? draft.terms : term.options) ?? [];
  const named = siblings[optionIndex ?? termIndex];
  const words = named?.label
    ?.normalize('NFD')
    .replaceAll(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  if (!named || !words) return;
  const others = siblings.filter((other) => other !== named).map(({ id }) => id);
  const [from, to] = [named.id, freeId(words.join('-').slice(0, 36), others)];
  if (from === to) return;
  const within = named === term ? [] : [term.id];
  const placeholder = (id: string) => ['{worth', ...within, id].join('.');
  for (const party of partiesOf(draft)) {
    const worth = Object(named === term ? party.worth : party.worth?.[term.id]);
    if (Object.hasOwn(worth, from)) worth[to] = worth[from];
    delete worth[from];
    party.brief &&= JSON.parse(
      JSON.stringify(party.brief)
        .replaceAll(`${placeholder(from)}}`, `${placeholder(to)}}`)
        .replaceAll(`${placeholder(from)}.`, `${placeholder(to)}.`),
    );
  }
  if (named !== term && term.opening === from) term.opening = to;
  named.id = to;
}

export const BLANK: Scenario = {
  title: 'Untitled scenario',
  item: 'the item',
  summary: 'Say what is for sale, and what both sides know about it.',
  products: { product: { name: 'The item' } },
  buyers: [
    {
      limit: '900 to 1100',
      brief: {
        headline: 'You are the buyer.',
        situation: 'Say who the buyer is, and why they want it.',
        alternative: 'If there is no deal, you can buy another for {limit}.',
      },
    },
  ],
  sellers: [
    {
      label: 'Seller',
      asking: '1200',
      limit: '600 to 800',
      brief: {
        headline: 'You are the seller.',
        situation: 'Say who the seller is, and why they are selling.',
        alternative: 'If there is no deal, someone else will pay {limit}.',
      },
    },
  ],
};
