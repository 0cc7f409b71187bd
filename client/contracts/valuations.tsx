import { pairOf } from '../../shared/engine/frontier.ts';
import { formatMoney } from '../../shared/price/money.ts';
import { describeValue } from '../../shared/price/terms/describe.ts';
import type { Role, View } from '../../shared/protocol/match.ts';
import type { Package, Term } from '../../shared/protocol/terms.ts';
import { seatTitle } from '../../shared/views/seats.ts';
import { SideMark } from '../ui/marks.tsx';
import { capitalised } from '../ui/words.ts';
import { lessonOf, swingOf, type Lesson } from './worth.ts';

const SIDES = ['buyer', 'seller'] as const;

const LESSONS: Record<Lesson, string> = {
  both: 'Both wanted the same',
  buyer: 'Worth more to the buyer',
  seller: 'Worth more to the seller',
  between: 'Best in between',
  even: 'Only moves money',
};

interface Props {
  view: View;
  terms: Term[];
  parties: [string, string];
  agreed: Package | undefined;
  best: Package;
}

/** What each side wanted of each term and how badly, and whether the deal got it right. */
export function Valuations({ view, terms, parties, agreed, best }: Props) {
  const [buyer, seller] = pairOf(view, ...parties);
  const swing = (side: Role, term: Term) => swingOf({ buyer, seller }[side].valuation, term);
  const most = Math.max(1, ...terms.flatMap((term) => SIDES.map((side) => swing(side, term).cents)));
  return (
    <table className="valuations">
      <caption className="soft">What each side wanted, and its worth over their worst outcome.</caption>
      <thead>
        <tr>
          {SIDES.map((side, index) => (
            <th key={side} scope="col">
              <SideMark side={side} /> {seatTitle(view.seats, parties[index] ?? '')}
              {parties[index] === view.you?.seat && ' (you)'}
            </th>
          ))}
        </tr>
      </thead>
      {terms.map((term) => {
        const lesson = lessonOf(buyer.valuation, seller.valuation, term);
        const [settled, ideal = term.opening] = [agreed?.[term.id], best[term.id]];
        return (
          <tbody key={term.id}>
            <tr>
              <th scope="rowgroup" colSpan={2}>
                <p>
                  <bdi>{term.label}</bdi>{' '}
                  <span className={lesson === 'both' ? 'badge good' : 'badge'}>{LESSONS[lesson]}</span>
                </p>
              </th>
            </tr>
            <tr>
              {SIDES.map((side) => {
                const { best: wanted, cents } = swing(side, term);
                return (
                  <td key={side} className={side}>
                    <i className="swing-bar" style={{ width: `${(cents / most) * 100}%` }} />
                    <strong>{formatMoney(cents, view.currency)}</strong>{' '}
                    {cents === 0 ? 'either way' : `for ${describeValue(term, wanted)}`}
                  </td>
                );
              })}
            </tr>
            {settled !== undefined && (
              <tr>
                <td colSpan={2} className={settled === ideal ? 'soft' : 'danger'}>
                  Agreed: {describeValue(term, settled)}.{' '}
                  {settled === ideal
                    ? 'Nothing made more.'
                    : `${capitalised(describeValue(term, ideal))} would have made more.`}
                </td>
              </tr>
            )}
          </tbody>
        );
      })}
    </table>
  );
}
