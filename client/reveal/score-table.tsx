import { discountAfter, mapScores, qualities, weightsOf } from '../../shared/engine/score.ts';
import type { Outcome, Scores, View } from '../../shared/protocol/match.ts';
import { capitalised, counted, points } from '../ui/words.ts';
import { dealIn } from './parties.ts';
import './score-table.css';

export const COLUMNS = ['buyer', 'seller', 'global'] as const;

/** The terms that add up to each score. */
function termsOf(view: View, result: Outcome, scores: Scores): [string, Scores][] {
  const deal = dealIn(view, result);
  const quality = deal && qualities(deal);
  if (!quality) return [[deal ? 'No valid deal' : 'No deal', scores]];
  const weights = weightsOf(view);
  const discount = discountAfter(result.rounds, weights);
  return [
    ['A deal', mapScores(() => weights.deal)],
    [view.terms ? 'The value' : 'The split', mapScores((name) => weights.quality * quality[name])],
    ['Efficiency', mapScores(() => weights.efficiency)],
    [counted(result.rounds, 'round'), mapScores((name) => scores[name] - scores[name] / discount)],
  ];
}

export const ScoreHead = ({ corner }: { corner: string }) => (
  <thead>
    <tr>
      <th>
        <span className="sr-only">{corner}</span>
      </th>
      {COLUMNS.map((name) => (
        <th key={name} scope="col" className={name}>
          {capitalised(name)}
        </th>
      ))}
    </tr>
  </thead>
);

export function ScoreTable({ view, result, caption }: { view: View; result: Outcome; caption?: string }) {
  const { scores } = result;
  if (!scores) return null;
  const { quality, discount } = weightsOf(view);
  const row = ([label, values]: [string, Scores]) => (
    <tr key={label}>
      <th scope="row">{label}</th>
      {COLUMNS.map((name) => (
        <td key={name}>{points(values[name])}</td>
      ))}
    </tr>
  );
  return (
    <>
      <table className="score-table">
        {caption && <caption>{caption}</caption>}
        <ScoreHead corner="Points for" />
        <tbody>{termsOf(view, result, scores).map(row)}</tbody>
        <tfoot>{row(['Score', scores])}</tfoot>
      </table>
      {result.validDeal && !caption && (
        <p className="soft small">
          Each side earns up to {quality} for its share of{' '}
          {view.terms
            ? `the best joint value${view.mode === 'single' ? '' : ' in the market'}, and Global as much for making all of it and splitting it evenly. Every round after the first`
            : 'the zone, and Global as much for an even split. Every round'}{' '}
          takes {Math.round((1 - discount) * 100)}% off.
        </p>
      )}
    </>
  );
}
