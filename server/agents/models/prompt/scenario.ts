import { formatMoney } from '../../../../shared/price/money.ts';
import type { Fact, Listing } from '../../../../shared/protocol/briefing.ts';
import type { Situation } from '../../agent.ts';

const bullets = (lines: string[]): string[] => lines.map((line) => `- ${line}`);

const factLine = (facts: Fact[]): string => facts.map(({ label, value }) => `${label}: ${value}`).join('; ');

export const section = (title: string, lines: string[]): string =>
  lines.length > 0 ? [`# ${title}`, ...lines].join('\n') : '';

/** What is for sale, by whom, and the state of the market. Under benchmark rules a seller sees only its own goods. */
export function scenario({ view, briefing }: Situation): string {
  const { you, rules, seats } = view;
  const ownOnly = rules === 'benchmark' && you.role === 'seller';
  const listings = briefing.listings.filter(({ seat }) => !ownOnly || seat === you.seat);
  const described = new Set<string>();
  const describe = ({ seat, label, products, facts }: Listing): string[] => {
    const askingCents = seats.find((other) => other.seat === seat)?.askingCents;
    const price = askingCents
      ? `, ${rules === 'standard' ? 'asking' : 'opening'} price ${formatMoney(askingCents, view.currency)}`
      : '';
    const goods = products.map(({ id, name, facts: details }) => {
      const known = described.has(id) || details.length === 0;
      described.add(id);
      return known ? name : `${name}. ${factLine(details)}`;
    });
    const about = facts.length > 0 ? ` ${factLine(facts)}.` : '';
    return [`Seller ${seat} (${label})${price}.${about} For sale:`, ...bullets(goods)];
  };
  const legs = briefing.legs.map(
    (what, index) => `Part ${index + 1} is a separate negotiation, for ${what}.`,
  );
  const market = briefing.market.length > 0 ? [`The market. ${factLine(briefing.market)}.`] : [];
  return section('The deal', [...listings.flatMap(describe), ...market, ...legs]);
}

const briefOf = ({ view, briefing }: Situation) => briefing.briefs.find(({ seat }) => seat === view.you.seat);

/** A delegate has its person's mandate instead: the brief explains a limit that is not the one it was given. */
export const privateBrief = (situation: Situation): string =>
  situation.view.delegation ? '' : section('Your private brief', briefOf(situation)?.paragraphs ?? []);

/** The benchmark gives a buyer its needs and profile, and none of the advice that a private brief holds. */
export function buyersNeeds(situation: Situation): string {
  const [opening = ''] = briefOf(situation)?.paragraphs ?? [];
  // They end the brief's first paragraph.
  const start = situation.view.you.role === 'buyer' ? opening.lastIndexOf('You want ') : -1;
  return section('Your needs', start < 0 ? [] : [opening.slice(start)]);
}

/** What this seat can say aloud. None of it gives a secret away. */
export function talkingPoints(situation: Situation): string {
  const brief = briefOf(situation);
  const points = brief ? [...brief.arguments, ...brief.answers.map(({ says }) => says)] : [];
  return section('Things you can truthfully say', bullets(points));
}
